"""A browser tab's side of the studio's websocket, which times the server without Chromium's own work."""

import asyncio
import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

_FINISHED = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


class SocketTab:
    def __init__(self, url, page, query=""):
        self._url, self._page, self._query = url, page, query
        self._boxes, self._held, self._polled = {}, set(), None

    async def open(self):
        self._socket = await connect(f"ws{self._url.removeprefix('http')}/_stcore/stream", max_size=None, proxy=None)
        await self._run(self._request())
        return self

    async def close(self):
        await self._socket.close()

    async def type_into(self, label, text):
        """Seconds until the whole page has been sent again."""
        request = self._request()
        box, request.rerun_script.fragment_id = self._boxes[label]
        request.rerun_script.widget_states.widgets.add(id=box, string_value=text)
        started = time.perf_counter()
        elements = await self._run(request)
        seconds = time.perf_counter() - started
        previews = [each.bidi_component.json for each in elements if each.bidi_component.component_name == "preview"]
        assert all(text in preview for preview in previews) and not any(each.HasField("exception") for each in elements)
        return seconds

    async def rest(self, seconds):
        """Meanwhile it polls, as a page does until the second reader has read an edit."""
        end = time.perf_counter() + seconds
        while self._polled and time.perf_counter() + self._polled.interval < end:
            await asyncio.sleep(self._polled.interval)
            request = self._request()
            request.rerun_script.fragment_id, request.rerun_script.is_auto_rerun = self._polled.fragment_id, True
            await self._run(request)
        await asyncio.sleep(end - time.perf_counter())

    def _request(self):
        request = BackMsg()
        state = request.rerun_script
        state.page_name, state.query_string, state.context_info.url = self._page, self._query, self._url
        state.cached_message_hashes.extend(self._held)
        return request

    async def _run(self, request):
        elements, polled = [], None
        await self._socket.send(request.SerializeToString())
        while True:
            message = ForwardMsg.FromString(await self._socket.recv())
            elements.append(element := message.delta.new_element)
            if message.HasField("auto_rerun"):
                polled = message.auto_rerun
            if message.metadata.cacheable:
                self._held.add(message.hash)
            if (kind := element.WhichOneof("type")) in ("text_area", "text_input"):
                box = getattr(element, kind)
                self._boxes[box.label] = box.id, message.delta.fragment_id
            if message.HasField("script_finished") and message.script_finished in _FINISHED:
                if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                    self._polled = polled
                return elements
