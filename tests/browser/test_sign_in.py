import secrets

from playwright.sync_api import expect

from core.domain.files import digest
from core.domain.settings import save_settings
from tests.browser.identity_provider import identity_provider
from tests.browser.studio import free_port, new_profile, running_studio
from tests.drafts import plain_project, sample_project


def signed_in(browser, studio, name):
    page = new_profile(browser, studio).new_page()
    page.goto("/")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved booklets")).to_be_visible()
    return page


def test_each_teacher_sees_only_their_own_projects_media_and_settings(browser, tmp_path):
    port = free_port()
    with identity_provider() as provider:
        (tmp_path / ".streamlit").mkdir()
        (tmp_path / ".streamlit" / "secrets.toml").write_text(
            f'[auth]\nredirect_uri = "http://127.0.0.1:{port}/oauth2callback"\n'
            f'cookie_secret = "{secrets.token_hex()}"\n'
            f'client_id = "studio"\nclient_secret = "made-up"\nserver_metadata_url = "{provider}/metadata"\n'
        )
        with running_studio(tmp_path, port) as studio:
            home = studio.home / "teachers" / digest(provider, "first")
            link = f"/booklet?project={sample_project(home).id}"
            save_settings(home, provider="compatible", base_url="http://127.0.0.1:9/v1", model="own", api_key="own")
            stranger = new_profile(browser, studio).new_page()
            stranger.goto(link)  # The server's very first request.
            expect(stranger.get_by_role("button", name="Sign in")).to_be_visible()
            expect(stranger.get_by_role("textbox")).to_have_count(0)

            first, second = (signed_in(browser, studio, name) for name in ("first", "second"))
            expect(first.get_by_text("Sent to your server")).to_be_visible()
            expect(second.get_by_text("Nothing of yours leaves")).to_be_visible()
            expect(second.get_by_role("button", name="Duplicate")).to_have_count(0)
            second.goto(link)
            expect(second.get_by_text("not among yours")).to_be_visible()
            first.goto(link)
            frame = first.locator('img[src*="/stream/"]').first.get_attribute("src")
            assert [page.request.get(frame).status for page in (first, second, stranger)] == [200, 404, 404]
            for page in (first, second, stranger):
                page.context.close()


def test_without_sign_in_it_will_not_serve_under_another_name(browser, tmp_path):
    with (
        running_studio(tmp_path, STREAMLIT_SERVER_ALLOWED_HOSTS="*") as studio,
        new_profile(browser, studio) as context,
    ):
        page = context.new_page()
        page.goto(f"{studio.url}/booklet?project={plain_project(studio.home).id}")
        expect(page.get_by_text("only with sign-in")).to_be_visible()
        expect(page.get_by_role("textbox")).to_have_count(0)
