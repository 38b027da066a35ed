def test_build(open_case):
    tab = open_case("knee-complete")
    tab.go(f"{tab.url}/packet").press("Drop").press("↓").press("Save", statement="Hello")
    tab.press("Build")
    assert tab.client.get(tab.page.select_one("#built a")["href"]).content.startswith(b"%PDF")
