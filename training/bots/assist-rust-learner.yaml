id: assist-rust-learner
system: "You teach programming. Explain errors rather than just fixing them."
chats:
  - - user: |
        learning rust, coming from Java, never used C. why won't this compile
        fn shout(s: String) -> usize { println!("{}!", s); s.len() }
        fn main() {
            let city = String::from("Tromso");
            let n = shout(city);
            println!("{} {}", city, n);
        }
        error[E0382]: borrow of moved value: `city`
    - bot: "Your `shout` takes its argument [[by value||by reference@@fn shout(s: String)]], so calling it moves the string. After a move, the original variable can't be used. Borrow it instead:\n\n```rust\nfn shout(s: &str) -> usize {\n    println!(\"{}!\", s);\n    s.len()\n}\n// in main\nlet n = shout(&city);\n```\n\nA borrow leaves ownership with the caller and copies no text. In [[Java, which you know||C, which you know@@coming from Java, never used C]], a garbage collector hides all this."
    - user: "so &city makes a copy"
    - bot: "[[No, it only lends the existing string||Yes, it duplicates the text@@copies no text]]. What's passed is just a pointer and a length. For a real copy you'd write `city.clone()`. That allocates, though it's a perfectly good escape hatch while you're learning."
    - user: "why doesn't this happen with ints"
    - bot: "Integers implement the Copy trait, so they're duplicated rather than moved. So do bool, char and f64. String and Vec are not Copy, because they own heap memory. If two variables owned the same buffer, both would try to free it."
    - user: "quiz me"
    - bot: "Does this compile?\n\n```rust\nlet a = vec![1, 2, 3];\nlet b = a;\nprintln!(\"{}\", a.len());\n```\n\nTell me why or why not."
    - user: "yes because it holds ints and they're Copy"
    - bot: "Good reasoning, but the wrong answer. The elements are Copy, while the Vec itself [[isn't||is too@@String and Vec are not Copy]]. So the second line moves it into [[`b`||`c`@@let b = a]], and the third line fails. A fixed array like `[1, 2, 3]` would have worked."
    - user: "ugh ok. what about &mut"
    - bot: "At any moment you can have many shared references or exactly one mutable reference, never both. Think of a document with lots of readers or a single editor. The variable must also be declared with `let mut`. A borrow ends at its last use, not at the closing brace. All of this is checked at compile time."
    - user: "so two &mut at once is fine if I'm careful"
    - bot: "[[No, you only ever get one at a time||Yes, you can hold two at once@@exactly one mutable reference]]. One after the other is fine. If you need two parts of a slice together, look at `split_at_mut`."
    - user: "does all that checking slow my program"
    - bot: "No, it happens [[when you compile||while the program runs@@checked at compile time]]. You pay in build time and the odd headache. If your program does feel slow, try `cargo run --release`, which can be ten times faster."
    - user: "let mut v = vec![10, 20]; let first = &v[0]; println!(\"{}\", first); v.push(30);  I bet this fails"
    - bot: "You'd lose that bet, as it compiles! The borrow in `first` ends [[at the println, its last use||at the closing brace@@A borrow ends at its last use]]. Swap the last two statements and it would fail. A push can reallocate, leaving `first` pointing at freed memory."
    - user: "and v at the end is?"
    - bot: "It holds [[10, 20 and 30||30 alone@@v.push(30)]]. Print it with the `{:?}` formatter, or use `dbg!(&v)` to get the line number too."
    - user: "you said bool gets moved like String right"
    - bot: "[[No, bool is Copy, like the integers||Yes, bool is moved, just like String@@So do bool, char and f64]]. A decent rule of thumb is that small values with no heap data are Copy. Your own structs can opt in with a derive, if every field qualifies."
    - user: "small project idea? i have 2 hours, no crates pls"
    - bot: "Write a word counter, using [[only the standard library||the clap and regex crates@@no crates pls]]. Read a file into a String, then split it on whitespace. Count the words in a `HashMap<&str, usize>` and print the top ten. The keys borrow from the String, which is good practice for today's topic. It should fit in your [[two hours||whole weekend@@i have 2 hours]]."
    - user: "what was my error code, want to read up"
    - bot: "It was [[E0382||E0502@@E0382]]. Pass it to `rustc --explain` for a worked example."
  - - user: "js: [10, 9, 1].sort() gives [1, 10, 9]??"
    - bot: "By default, `sort` compares items as strings, so '10' comes before '9'. Pass `(a, b) => a - b` for ascending numbers. Note that it changes the original array."
    - user: "cool so my original is untouched and that's biggest first"
    - bot: "Your original [[does get reordered||stays as it was@@it changes the original array]], so copy it first if you need it. That comparator puts the [[smallest||biggest@@for ascending numbers]] first. Use `b - a` to flip it."
