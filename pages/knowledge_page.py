"""Search the library, read its chapters, and add or remove the teacher's own files."""

import streamlit as st

from core.domain.phrasing import counted
from core.models.local.registry import LocalModels
from core.text.terms import terms
from core.workspace.assembly import backend_for
from core.workspace.jobs import JOBS, Job
from kb.content import chapters, experiments
from kb.document_text import MAX_BYTES
from kb.documents import SUFFIXES, Document
from kb.knowledge import RELEVANT, Kind, Knowledge, KnowledgePassage, SearchResult
from pages.library_entries import say_who_wrote_it, show_chapter, show_experiment
from pages.session import settings
from pages.widgets import job_progress, plain, problems

SCOPES: dict[str, Kind | None] = {
    "Everything": None,
    "Experiments": "experiment",
    "Chapters": "chapter",
    "Your files": "document",
}
ORIGINS = {"experiment": "Library experiment", "chapter": "Library chapter", "document": "Your file"}
RESULTS = 10


def show() -> None:
    st.title("Knowledge", anchor=False)
    say_who_wrote_it()
    search_tab, chapters_tab, files_tab = st.tabs(["Search", "Chapters", "Your files"])
    with chapters_tab:
        titles = {chapter.title: chapter for chapter in chapters().values()}
        show_chapter(titles[st.selectbox("Chapter", sorted(titles))])
    # Files come before the search, so that its results are of the shelf after any change.
    with files_tab, problems():
        _files()
    with search_tab, problems():
        _search()


def _search() -> None:
    query = st.text_input("Search for", placeholder="Why does ice float?", max_chars=500, icon=":material/search:")
    scope = st.radio("Look in", list(SCOPES), horizontal=True)
    if not query.strip():
        return
    hits = _hits(query, SCOPES[scope])
    if not hits:
        st.info("Nothing here is about that. Try other words, or add a file of your own.")
    for place, hit in enumerate(hits):
        passage = hit.passage
        with st.container(border=True):
            st.markdown(f"**{plain(passage.title)}** :gray-badge[{ORIGINS[passage.kind]}]")
            st.text(passage.text)
            if passage.kind != "document" and st.button(f"Read the {passage.kind}", key=f"read-{place}"):
                _read(passage)


def _hits(query: str, kind: Kind | None) -> list[SearchResult]:
    """Kept between clicks, since a provider charges for each query that it embeds."""
    knowledge = backend_for(settings()).knowledge
    asked = (query, kind, knowledge.embedder.name, knowledge.shelf.ids())
    if st.session_state.get("knowledge-asked") != asked:
        with st.spinner("Searching. The first search builds the index, and takes longer."):
            hits = knowledge.search(query, RESULTS, kind)
        # A name or a code means little to the embedding model, but finding the very words is enough.
        words = set(terms(query))
        st.session_state["knowledge-hits"] = [
            hit
            for hit in hits
            if hit.similarity >= RELEVANT or (words and words <= set(terms(hit.passage.search_text)))
        ]
        st.session_state["knowledge-asked"] = asked
    return list(st.session_state["knowledge-hits"])


@st.dialog("From the library", width="large")
def _read(passage: KnowledgePassage) -> None:
    if passage.kind == "chapter":
        show_chapter(chapters()[passage.id])
    else:
        show_experiment(experiments()[passage.id])


def _files() -> None:
    chosen = settings()
    # Nothing is embedded here, so files can be removed even while a provider is wrongly set up.
    knowledge = Knowledge(chosen.home, LocalModels(chosen).embedder)
    job_key = str(chosen.home / "knowledge")
    st.write("Your files are searched along with the library, and cited by name. Only their text is kept.")
    if chosen.provider != "local":
        st.caption("Their text may be sent to the provider that you chose in Settings.")
    with st.form("add-files", clear_on_submit=True, border=False):
        uploads = st.file_uploader(
            "PDF, Word, Markdown or text files",
            SUFFIXES,
            accept_multiple_files=True,
            max_upload_size=MAX_BYTES // 2**20,
        )
        submitted = st.form_submit_button("Add files", type="primary")
    if submitted and not uploads:
        st.error("Choose a file first.")
    elif submitted:
        before = knowledge.shelf.ids()
        for upload in uploads:
            with problems(), st.spinner(plain(f"Reading {upload.name}")):
                held = knowledge.shelf.ids()
                document = knowledge.shelf.add(upload.getvalue(), upload.name)
                if document.id in held:
                    st.info(plain(f"The text of {upload.name} is already here, as {document.name}."))
        if knowledge.shelf.ids() != before:
            JOBS.submit(job_key, lambda progress: backend_for(chosen, progress).knowledge.prepare())
    if job := JOBS.get(job_key):
        st.fragment(_indexing, run_every=1 if job.active else None)(job)
    _shelf(knowledge)


def _indexing(job: Job) -> None:
    # No rerun of the whole page at the end: that would wipe the messages about files that were refused.
    if job.active:
        job_progress(job)
    elif job.state == "failed":
        st.warning(plain(f"Your files are saved, and a search indexes any that still need it. {job.message}"))


def _shelf(knowledge: Knowledge) -> None:
    documents = {document.id: document for document in knowledge.shelf.documents()}
    for document_id in dict.fromkeys([*documents, *knowledge.shelf.ids()]):
        # Keyed, or the open confirmation would pass to the file that moves into a removed one's place.
        with st.container(key=f"file-{document_id}", border=True, horizontal=True, vertical_alignment="center"):
            with st.container(gap=None):
                if document := documents.get(document_id):
                    st.markdown(f"**{plain(document.name)}**")
                    st.caption(_extent(document))
                else:
                    st.markdown("**A saved file is damaged** and is left out of searches. Add it again, or remove it.")
            with st.popover("Remove", key=f"confirm-{document_id}"):
                st.write("Its text leaves the studio. Your original file is not touched.")
                if st.button("Remove this file", key=f"remove-{document_id}", type="primary"):
                    with st.spinner("Removing"):
                        knowledge.remove(document_id)
                    st.rerun()


def _extent(document: Document) -> str:
    words = counted(sum(len(page.split()) for page in document.pages), "word")
    if len(document.pages) == 1:
        return words
    blank = document.pages.count("")
    unread = f". No text was found on {counted(blank, 'page')}: scanned pages cannot be searched." if blank else ""
    return f"{counted(len(document.pages), 'page')}, {words}{unread}"
