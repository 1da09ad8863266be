version: 1

questions:
  worldview: How do you see the world today?
  mood: How are you feeling?
  intent: What do you intend for tomorrow?

# A past reflection, as a message of the user's. Keep it on one line and free of double quotes, or the check would
# take it for a pasted document, which is a source.
note: >-
  (Background from my daily reflection of {{date}}; I may see things differently now.
  On the world I wrote ‘{{worldview}}’{{felt}} and for the next day ‘{{intent}}’)
# Only for the user's very latest entry: an older mood says nothing of how they are now.
felt: ", on my mood ‘{{mood}}’"
