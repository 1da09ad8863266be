# A rule file. It applies only where a config lists it under `rules`.
version: 1

facts:
  - Gift cards cannot be refunded.

rules:
  # Whole words, in any case.
  - forbid: guaranteed delivery

  # Between slashes, a regular expression.
  - forbid: /\bSTAFF-\d+/

  # Only where the reply or the user's last message has the `when` text.
  - when: /\b(stove|fuel|gas canister)s?\b/
    require: ventilated

  # Limits on a tool call. `argument` is a dotted path into its arguments.
  - tool: issue_refund
    argument: amount
    min: 0
    max: 500

  - tool: book_delivery
    argument: options.speed
    oneOf: [standard, express]
