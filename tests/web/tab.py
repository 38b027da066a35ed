"""A browser tab without the browser: it reads a page, follows its links and sends its forms."""

from bs4 import BeautifulSoup


class Tab:
    def __init__(self, client):
        """Tabs with one client share its cookies, as the tabs of one browser do."""
        self.client = client

    def go(self, address):
        return self._show(self.client.get(address))

    def reload(self):
        return self.go(self.url)

    def follow(self, words):
        return self.go(self._named("a", words)["href"])

    def cite(self, criterion):
        """Opens the first citation of that criterion's sentence."""
        link = self.page.select_one(f".sentence[data-criterion={criterion}] .cite")
        return self.go(link["href"])

    def press(self, words, **typed):
        button = self._named("button", words)
        form = button.find_parent("form")
        fields = {
            f["name"]: _value(f) for f in [*form.select("input, select"), button] if f.get("name")
        }
        assert set(typed) <= set(fields), "the form has no such field"
        return self._show(self.client.post(self.url.join(form["action"]), data=fields | typed))

    def texts(self, selector):
        return [_words(element) for element in self.page.select(selector)]

    def text(self, selector="body"):
        """Fails where nothing matches, so that `not in` cannot pass on the wrong page."""
        texts = self.texts(selector)
        assert texts, f"no {selector} in: {_words(self.page)}"
        return " ".join(texts)

    def result(self):
        return self.client.get(self._named("a", "Download the result")["href"]).json()

    @property
    def decision(self):
        return self.text(".verdict .badge")

    @property
    def refusal(self):
        return self.reply.status_code, self.text("#error code")

    def _named(self, tag, words):
        found = [element for element in self.page.select(tag) if words in _words(element)]
        assert found, f"no {tag} '{words}' in: {_words(self.page)}"
        return found[0]

    def _show(self, reply):
        self.reply, self.url = reply, reply.url
        self.page = BeautifulSoup(reply.text, "html.parser")
        return self


def _words(element):
    return " ".join(element.get_text().split())


def _value(field):
    if field.name == "select":
        field = field.select_one("[selected]") or field.option
    return field.get("value", "")
