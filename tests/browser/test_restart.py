"""The game stops and starts again behind our nginx."""

from ..servers.host import Host


def test_a_page_without_javascript_comes_back_by_itself_and_sends_no_move_again(open_tab, tmp_path):
    with Host(tmp_path) as host:
        host.follow("The service")
        host.follow("nginx")
        tab = open_tab(at=host, java_script_enabled=False).press("deal", by="mouse")
        host.run("systemctl stop blackjack-web")
        tab.button("stand").click()
        tab.wait_for("body.error")
        host.run("systemctl start blackjack-web")
        tab.wait_for_turn(1)
        assert tab.posts == 2
        tab.forgive("503")
