"""The table of models and prices, and the probe that measures a provider's tools."""

from functools import partial
from typing import get_args

import streamlit as st

from core.domain.errors import StudioError
from core.domain.providers import PROVIDERS, Job
from core.domain.settings import Settings
from core.models.hosted.model_table import is_edited, load_table, restore_table, save_table
from core.workspace.jobs import JOBS
from pages.setting_fields import saved
from pages.widgets import job_progress, plain, problems


def prices_tab(settings: Settings) -> None:
    st.caption(
        "The first row for a provider and a job is the one used, unless you name another model. Prices are US dollars "
        "for a million tokens, or for one search. An empty price is unknown; enter 0 for a free model."
    )
    with problems():
        price = partial(st.column_config.NumberColumn, min_value=0, format="%g")
        rows = st.data_editor(
            [model.model_dump() for model in load_table(settings.home)],
            alt="Models and their prices",
            num_rows="dynamic",
            placeholder="",
            key=f"prices-{st.session_state.get('settings-saves', 0)}",
            column_config={
                "provider": st.column_config.SelectboxColumn("Provider", options=list(PROVIDERS), required=True),
                "job": st.column_config.SelectboxColumn("Job", options=get_args(Job), required=True),
                "name": st.column_config.TextColumn("Model", required=True),
                "input_usd": price("Tokens in"),
                "output_usd": price("Tokens out"),
                "search_usd": price("Search"),
                "source": st.column_config.TextColumn("Where the price was read", width="large"),
            },
        )
        if st.button("Save", key="save-prices", type="primary"):
            # An empty cell comes back as None or as NaN, which is not equal to itself.
            save_table(settings.home, [{k: v for k, v in row.items() if v is not None and v == v} for row in rows])
            saved()
    if is_edited(settings.home) and st.button("Restore the original table"):
        restore_table(settings.home)
        saved()


def probe_section(settings: Settings) -> None:
    if settings.provider == "local":
        return
    from core.workspace.probing import estimate, probe

    st.header("Measure the tools", anchor=False)
    st.caption("Plans are chosen partly by each tool's usual time, cost and success. Real runs keep these up to date.")
    key = f"probe {settings.home}"
    job = JOBS.get(key)
    if job and job.active:
        _watch(key)
        return
    try:
        st.markdown(plain(str(estimate(settings))))
    except StudioError as error:
        st.caption(plain(str(error)))
        return
    if st.button("Run the probe"):
        JOBS.submit(key, partial(probe, settings))
        st.rerun()
    if job and job.state == "failed":
        st.error(plain(job.message))
    elif job and job.state == "done":
        _measured(settings)


def _measured(settings: Settings) -> None:
    from core.workspace.assembly import backend_for
    from core.workspace.probing import estimate

    priors = backend_for(settings).evaluator.priors
    rows = [
        {
            "Tool": tool.replace("_", " "),
            "Seconds": round(p.seconds, 1),
            "Dollars": round(p.cost_usd, 4),
            "Success": f"{p.success:.0%}",
        }
        for tool in estimate(settings).tools
        if (p := priors.of(tool))
    ]
    st.dataframe(rows, alt="Each tool’s usual time, cost and success")


@st.fragment(run_every=1)
def _watch(key: str) -> None:
    job = JOBS.get(key)
    if job is None or not job.active:
        st.rerun()
    job_progress(job)
