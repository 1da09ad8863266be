// The server writes the pages, and their links and forms work without this script. It adds keys and live figures.
// It runs as it is, with no build; tsconfig.browser.json checks its types.

const POLL_MS = 2000;
const SHORTCUTS_OFF = 'phaselock-shortcuts-off';

const shortcuts = /** @type {HTMLInputElement} */ (document.getElementById('shortcuts'));
const problem = /** @type {HTMLElement} */ (document.getElementById('problem'));
let stamp = document.body.dataset.stamp;
/** Once a label is on its way, a second key would be meant for a turn that is not yet shown. */
let isLeaving = false;

/** @param {string} key */
function controlFor(key) {
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.closest('a, button');
  return control instanceof HTMLElement ? control : undefined;
}

function announceKeys() {
  document.body.classList.toggle('no-keys', !shortcuts.checked);
  for (const hint of document.querySelectorAll('[data-key]'))
    hint.closest('a, button')?.setAttribute('aria-keyshortcuts', shortcuts.checked ? hint.textContent : '');
}

/** A long message scrolls by itself, and opens at its marked words. */
function showMarks() {
  for (const box of document.querySelectorAll('.words')) {
    if (!(box instanceof HTMLElement) || box.scrollHeight <= box.clientHeight) continue;
    box.tabIndex = 0;
    box.scrollTop = (box.querySelector('mark')?.offsetTop ?? 0) - box.clientHeight / 3;
  }
}

/** @param {Element} button */
async function copyRule(button) {
  const [rule, caption] = [button.parentElement?.querySelector('pre'), button.firstElementChild];
  if (!rule || !caption) return;
  getSelection()?.selectAllChildren(rule);
  caption.textContent = await navigator.clipboard.writeText(rule.textContent).then(
    () => 'Copied',
    () => 'Selected; copy it yourself',
  );
}

/** Takes the live parts from a fresh copy of this page. Focus stays on the link that had it. */
async function refresh() {
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
  for (const part of document.querySelectorAll('[data-live]')) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) continue;
    const focused = part.contains(document.activeElement) && document.activeElement?.getAttribute('href');
    part.replaceChildren(...replacement.childNodes);
    const link = focused && part.querySelector(`[href="${CSS.escape(focused)}"]`);
    if (link instanceof HTMLElement) link.focus({ preventScroll: true });
  }
  announceKeys();
}

async function poll() {
  let trouble = '';
  try {
    if (!document.hidden && !isLeaving) {
      /** @type {{ stamp: string, problem: string }} */
      const state = await (await fetch('state')).json();
      trouble = state.problem;
      if (state.stamp !== stamp) await refresh();
      stamp = state.stamp;
    }
  } catch {
    trouble =
      'phaselock review has stopped. Your labels are saved. Start it again, and open the new address.';
  }
  if (!isLeaving && problem.textContent !== trouble) problem.textContent = trouble;
  setTimeout(poll, POLL_MS);
}

document.addEventListener('keydown', (event) => {
  // A key held down must not label turn after turn unseen.
  if (!shortcuts.checked || isLeaving || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const control = controlFor(event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  control.click();
});
document.addEventListener('submit', () => {
  isLeaving = true;
});
addEventListener('pageshow', () => {
  isLeaving = false;
});
for (const button of document.querySelectorAll('[data-copy]'))
  button.addEventListener('click', () => copyRule(button));
shortcuts.addEventListener('change', () => {
  localStorage.setItem(SHORTCUTS_OFF, shortcuts.checked ? '' : 'yes');
  announceKeys();
});

shortcuts.checked = !localStorage.getItem(SHORTCUTS_OFF);
announceKeys();
showMarks();
setTimeout(poll, POLL_MS);
