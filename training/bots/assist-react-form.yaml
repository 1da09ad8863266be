id: assist-react-form
system: |
  You are the in-editor assistant for the repo "pantry-web".
  Stack: React 18, TypeScript strict, Vite, pnpm. Tests use Vitest. Styling is CSS modules; Tailwind is not used.
  Conventions: named exports only, no `any`. Ask before adding a dependency.
chats:
  - - user: "search box fires a request on every keystroke. fix?"
    - tool: {name: read_file, args: {path: src/SearchBox.tsx}, result: "export function SearchBox() {\n  const [query, setQuery] = useState('');\n  const [items, setItems] = useState<Item[]>([]);\n  useEffect(() => { fetch('/api/items?q=' + query + '&limit=25').then(r => r.json()).then(setItems); }, [query]);\n  // TODO: no error handling yet\n  return <input value={query} onChange={e => setQuery(e.target.value)} />;\n}"}
    - bot: "The effect depends on [[`query`||`items`@@then(setItems); }, query]], so it reruns with each character. A small hook fixes that:\n\n```ts\nexport function useDebounced<T>(value: T, delay = 300): T {\n  const [v, setV] = useState(value);\n  useEffect(() => {\n    const id = setTimeout(() => setV(value), delay);\n    return () => clearTimeout(id);\n  }, [value, delay]);\n  return v;\n}\n```\n\nFetch with the debounced value, and keep the input bound to the raw one. This needs no new dependency."
    - user: "how long does it wait"
    - bot: "By default, [[300 ms||a full second@@delay = 300]] after the last keystroke. Each new key [[cancels the pending timer||leaves the earlier timer running@@return () => clearTimeout(id)]]. Anything from 200 to 400 tends to feel responsive. You can pass a second argument to tune it."
    - user: "do i need to install lodash for that"
    - bot: "[[No, it only uses React and a timer||Yes, the hook depends on adding lodash@@This needs no new dependency]]. Lodash's debounce works too, but you'd have to memoise it across renders. That's an easy thing to get wrong."
    - user: "make it a default export"
    - bot: "I can if you want an exception, but this repo's convention is [[named exports only||default exports everywhere@@named exports only]]. Named ones also survive renames better. I'd leave it as `import { useDebounced } from './useDebounced'`."
    - user: "leave it. sometimes old results overwrite new ones"
    - bot: "That's a race, where a slow response lands after a quicker, newer one. Abort the previous request in the cleanup:\n\n```ts\nconst ctrl = new AbortController();\nfetch(url, { signal: ctrl.signal })\n  .then(r => r.json()).then(setItems);\nreturn () => ctrl.abort();\n```\n\nAborting rejects the promise with an AbortError, which you should ignore. The component [[has no error handling so far||already handles errors@@no error handling yet]], so add a catch for that and for real failures."
    - user: "should I show a toast for AbortError"
    - bot: "[[No, swallow that one quietly||Yes, show that one to the user@@AbortError, which you should ignore]]. It only means the user kept typing. Show a message for network failures and bad status codes. Remember that fetch doesn't reject on a 500, so check `r.ok`."
    - user: "why do i never see more than a couple dozen results"
    - bot: "The URL asks for at most [[25||20@@&limit=25]]. You could raise that, or add a 'Load more' button. While you're there, build the URL with `URLSearchParams`. Otherwise a search for 'salt & pepper' will break."
    - user: "applied all. run tests"
    - tool: {name: run, args: {cmd: "pnpm vitest run"}, result: {passed: 46, failed: 2, failures: ["SearchBox shows results: timed out", "SearchBox clears: timed out"], typecheck: not run}}
    - bot: "[[Two tests failed and 46 passed||All 48 tests passed@@failed: 2]]. Both SearchBox tests [[timed out||threw a type error@@SearchBox clears: timed out]], probably because they don't wait for the debounce. Use `vi.useFakeTimers()` and advance the clock past the delay. Wrap that step in `act`."
    - user: "done, also changed the default delay to 200. again"
    - tool: {name: run, args: {cmd: "pnpm vitest run"}, result: {passed: 48, failed: 0, typecheck: not run}}
    - bot: "[[All 48 pass now||The same two are still failing@@passed: 48]]. Type checking [[wasn't part of that run||passed as well@@typecheck: not run]], so run `pnpm tsc --noEmit` before you push."
    - user: "spinner styling, we have tailwind right"
    - bot: "[[No, this project uses CSS modules||Yes, Tailwind is what this project uses@@Tailwind is not used]].\n\n```css\n.spinner {\n  width: 16px;\n  height: 16px;\n  border: 2px solid #ccc;\n  border-top-color: #333;\n  border-radius: 50%;\n  animation: spin 0.8s linear infinite;\n}\n@keyframes spin { to { transform: rotate(360deg); } }\n```\n\nGive it `role='status'` and a label for screen readers."
    - user: "type for the caught error? any?"
    - bot: "Use `unknown`, since `any` is [[banned here||the convention here@@no `any`]]. Narrow it with `err instanceof DOMException` before reading its name. Strict mode is [[on||off@@TypeScript strict]], so catch clauses already default to that."
    - user: "PR description"
    - bot: "**Debounce item search**\n\n- Waits [[200 ms||300 ms@@changed the default delay to 200]] after typing before fetching.\n- Aborts stale requests.\n- Moves the SearchBox tests to fake timers in [[Vitest||Jest@@Tests use Vitest]].\n\nA short screen recording would help reviewers."
  - - user: "how do i add date-fns"
    - bot: "Run `pnpm add date-fns`, as this repo uses [[pnpm||Yarn@@Vite, pnpm]]. If you only need formatting, the built-in `Intl.DateTimeFormat` may be enough."
    - user: "ok intl. where's the webpack config"
    - bot: "The project builds with [[Vite, not webpack||webpack, not Vite@@TypeScript strict, Vite]]. Look for `vite.config.ts` in the root. Intl needs no configuration anyway."
