import tracemalloc
from copy import deepcopy

from streamlit.proto.Common_pb2 import FileURLs
from streamlit.runtime.uploaded_file_manager import UploadedFileRec

from core.workspace.projects import Projects
from pages.widgets import UploadedFile
from tests.drafts import SAMPLE


def test_an_upload_is_drawn_and_stored_without_a_second_copy_in_memory(home):
    lesson = SAMPLE.read_bytes() + bytes(30_000_000)
    upload = UploadedFile(UploadedFileRec("one", "lesson.mp4", "video/mp4", lesson), FileURLs())
    tracemalloc.start()
    try:
        drawn = deepcopy(upload)  # As Streamlit does at each run.
        project = Projects(home).create(drawn, drawn.name)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(lesson) / 2
    assert (drawn, upload.tell()) == (upload, 0)
    assert Projects(home).videos.path(project.info().video).read_bytes() == lesson
