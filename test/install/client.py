"""Makes one request with the openai package, and prints what the application would see, as JSON."""

import json
import sys

import openai

base_url, api_key, api, request = sys.argv[1:]
body = json.loads(request)
client = openai.OpenAI(base_url=base_url, api_key=api_key, max_retries=0)
resource = client.chat.completions if api == "chat" else client.responses


def streamed():
    events = list(resource.create(**body))
    if api == "chat":
        pieces = [choice.delta.content or "" for event in events for choice in event.choices]
    else:
        pieces = [event.delta for event in events if event.type == "response.output_text.delta"]
    return {"text": "".join(pieces), "verdict": events[-1].model_extra.get("phaselock", {}).get("verdict")}


def whole():
    response = resource.with_raw_response.create(**body)
    reply = response.parse()
    text = reply.choices[0].message.content if api == "chat" else reply.output_text
    return {"text": text, "verdict": response.headers.get("x-phaselock-verdict")}


try:
    print(json.dumps(streamed() if body.get("stream") else whole()))
except openai.APIStatusError as error:
    print(json.dumps({"error": type(error).__name__}))
