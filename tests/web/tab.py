"""A browser tab without the browser: it reads a page, follows its links and sends its forms."""

from selectolax.lexbor import LexborHTMLParser


class Tab:
    def __init__(self, client):
        """Tabs with one client share its cookies, as the tabs of one browser do."""
        self.client = client

    def go(self, address):
        return self._show(self.client.get(address))

    def reload(self):
        return self.go(self.url)

    def follow(self, words, within="body"):
        return self.go(self._named(f"{within} a", words).attrs["href"])

    def cite(self, criterion):
        """Opens the first citation of that criterion's sentence."""
        link = self.page.css_first(f".sentence[data-criterion={criterion}] .cite")
        return self.go(link.attrs["href"])

    def press(self, words, within="body", files=None, **typed):
        button = self._named(f"{within} button", words)
        form = button.parent
        while form.tag != "form":
            form = form.parent
        inputs = [*form.css("input, select, textarea"), button]
        named = [f for f in inputs if f.attrs.get("name") and f.attrs.get("type") != "file"]
        fields = {field.attrs["name"]: _value(field) for field in named}
        assert set(typed) <= set(fields), "the form has no such field"
        address = self.url.join(button.attrs.get("formaction") or form.attrs["action"])
        fields |= typed
        if form.attrs.get("method") != "post":
            return self._show(self.client.get(address, params=fields))
        return self._show(self.client.post(address, data=fields, files=files))

    def typed(self, name):
        """What the field holds, in the form that was refused."""
        return _value(self.page.css_first(f"form:has([role=alert]) [name={name}]"))

    def texts(self, selector):
        return [_words(element) for element in self.page.css(selector)]

    def text(self, selector="body"):
        """Fails where nothing matches, so that `not in` cannot pass on the wrong page."""
        texts = self.texts(selector)
        assert texts, f"no {selector} in: {_words(self.page.body)}"
        return " ".join(texts)

    def result(self):
        return self.client.get(self._named("a", "Download the result").attrs["href"]).json()

    @property
    def decision(self):
        return self.text(".verdict .badge")

    @property
    def refusal(self):
        return self.reply.status_code, self.text("#error .quiet code")

    def _named(self, tag, words):
        found = [element for element in self.page.css(tag) if words in _words(element)]
        assert found, f"no {tag} '{words}' in: {_words(self.page.body)}"
        return found[0]

    def _show(self, reply):
        self.reply, self.url = reply, reply.url
        self.page = LexborHTMLParser(reply.text)
        return self


def _words(element):
    return " ".join(element.text().split())


def _value(field):
    if field.tag == "textarea":
        return field.text()
    if field.attrs.get("type") == "checkbox" and "checked" not in field.attrs:
        return ""
    if field.tag == "select":
        field = field.css_first("[selected]") or field.css_first("option")
    return field.attrs.get("value") or ""
