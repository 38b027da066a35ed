"""A browser tab without the browser: it reads a page, follows its links and sends its forms."""

from functools import cached_property

from bs4 import BeautifulSoup


class Tab:
    def __init__(self, client):
        """Tabs with one client share its cookies, as the tabs of one browser do."""
        self.client = client

    @cached_property
    def page(self):
        return BeautifulSoup(self.reply.text, "lxml")

    def go(self, address):
        return self._show(self.client.get(address))

    def reload(self):
        return self.go(self.url)

    def follow(self, words, within="body"):
        return self.go(self._named(f"{within} a", words)["href"])

    def cite(self, criterion):
        """Opens the first citation of that criterion's sentence."""
        link = self.page.select_one(f".sentence[data-criterion={criterion}] .cite")
        return self.go(link["href"])

    def press(self, words, within="body", files=None, **typed):
        button = self._named(f"{within} button", words)
        form = button.find_parent("form")
        inputs = [f for f in [*form.select("input, select, textarea"), button] if f.get("name")]
        fields = {f["name"]: _value(f) for f in inputs if f.get("type") != "file"}
        assert set(typed) <= set(fields), "the form has no such field"
        address, fields = self.url.join(button.get("formaction") or form["action"]), fields | typed
        if form.get("method") != "post":
            return self._show(self.client.get(address, params=fields))
        return self._show(self.client.post(address, data=fields, files=files))

    def typed(self, name):
        """What the field holds, in the form that was refused."""
        return _value(self.page.select_one(f"form:has([role=alert]) [name={name}]"))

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
        return self.reply.status_code, self.text("#error .quiet code")

    def _named(self, tag, words):
        found = [element for element in self.page.select(tag) if words in _words(element)]
        assert found, f"no {tag} '{words}' in: {_words(self.page)}"
        return found[0]

    def _show(self, reply):
        self.reply, self.url = reply, reply.url
        self.__dict__.pop("page", None)
        return self


def _words(element):
    return " ".join(element.get_text().split())


def _value(field):
    if field.name == "textarea":
        return field.text
    if field.get("type") == "checkbox" and not field.has_attr("checked"):
        return ""
    if field.name == "select":
        field = field.select_one("[selected]") or field.option
    return field.get("value", "")
