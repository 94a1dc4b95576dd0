import pytest

from tests.browser.studio import chromium, new_profile, running_studio


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """One real server for all the browser tests: `studio.url`, and `studio.home` for its saved work."""
    with running_studio(tmp_path_factory.mktemp("studio")) as studio:
        yield studio


@pytest.fixture
def page(browser, studio):
    with new_profile(browser, studio) as context:
        yield context.new_page()
