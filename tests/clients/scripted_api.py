"""A stand-in for a model's API, which makes a fixed list of tool calls, one in each turn, and then stops."""
import http.server
import json
import re
import threading

CALL_ID = re.compile(r"scripted_call_(\d+)")


def _anthropic(request, call_id, tool, arguments):
    if tool:
        block = {"type": "tool_use", "id": call_id, "name": tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "done"}
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{len(request['messages'])}", "type": "message", "role": "assistant",
               "model": request["model"], "content": [], "stop_reason": None, "usage": usage}
    return [{"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "tool_use" if tool else "end_turn"},
             "usage": usage},
            {"type": "message_stop"}]


def _responses(request, call_id, tool, arguments):
    if not tool:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "done"}]}
    elif isinstance(arguments, str):
        item = {"type": "custom_tool_call", "call_id": call_id, "name": tool, "input": arguments}
    else:
        item = {"type": "function_call", "call_id": call_id, "name": tool, "arguments": json.dumps(arguments)}
        if "." in tool:
            item["namespace"], item["name"] = tool.split(".")
    return [{"type": "response.created", "response": {"id": "r"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": "r"}}]


def _chat(request, call_id, tool, arguments):
    function = {"name": tool, "arguments": json.dumps(arguments)}
    calls = [{"index": 0, "id": call_id, "type": "function", "function": function}]
    delta = {"role": "assistant"} | ({"tool_calls": calls} if tool else {"content": "done"})
    choices = [{"delta": delta}, {"delta": {}, "finish_reason": "tool_calls" if tool else "stop"}]
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": request["model"]}
    return [chunk | {"choices": [{"index": 0} | choice]} for choice in choices] + ["[DONE]"]


def _gemini(request, call_id, tool, arguments):
    part = {"functionCall": {"id": call_id, "name": tool, "args": arguments}} if tool else {"text": "done"}
    return [{"candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [part]}}]}]


DIALECTS = {"/messages": _anthropic, "/responses": _responses, "/chat/completions": _chat,
            ":streamGenerateContent": _gemini}


def _event(data):
    if isinstance(data, str):
        return f"data: {data}\n\n"
    return (f"event: {data['type']}\n" if "type" in data else "") + f"data: {json.dumps(data)}\n\n"


def _objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _objects_in(child)


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        dialect = next((d for end, d in DIALECTS.items() if self.path.split("?")[0].endswith(end)), None)
        if not dialect:
            return self.send_error(404)
        reply = "".join(map(_event, self.server.answer(dialect, body))).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *args):
        pass


class ScriptedApi(http.server.ThreadingHTTPServer):
    """Serves on loopback inside a `with` block. `calls` are pairs of a tool's name and its arguments.

    A conversation that has the text `subagent_mark` makes `subagent_calls` instead. Their results come last.
    """

    def __init__(self, calls, subagent_mark=None, subagent_calls=()):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = [*calls, *subagent_calls]
        self.first_of_subagent = len(calls)
        self.subagent_mark = subagent_mark
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def answer(self, dialect, body):
        # The history says how far the script has come, so a repeated request gets the same answer.
        request = json.loads(body)
        self.requests.append(request)
        is_subagent = self.subagent_mark and self.subagent_mark in body
        first, end = (self.first_of_subagent, len(self.calls)) if is_subagent else (0, self.first_of_subagent)
        step = max(map(int, CALL_ID.findall(body)), default=first - 1) + 1
        goes_on = request.get("tools") and step < end
        return dialect(request, f"scripted_call_{step}", *(self.calls[step] if goes_on else (None, None)))

    def results(self):
        """What the model was told about each call, as JSON text; None for a call that got no answer."""
        told = [None] * len(self.calls)
        for item in _objects_in(self.requests):
            for key in ("tool_use_id", "call_id", "tool_call_id", "id"):
                found = CALL_ID.search(str(item.get(key)))
                if found and {"content", "output", "response"} & item.keys():
                    told[int(found[1])] = json.dumps(item, ensure_ascii=False)
        return told
