"""A model's offers on a case, and what it was sent. Each view imports its job late."""

import json

from flask import Blueprint, render_template

from smart_app.web.launched import desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.add_app_template_filter(messages_in)
    blueprint.get("/model/<transcript_id>")(show_transcript)


def show_transcript(transcript_id: str) -> str:
    from smart_app.desk.model.door import open_transcript

    asked, transcript = open_transcript(desk(), transcript_id)
    result = desk().case(asked.case_id).document.result if asked.case_id else None
    return render_template("model_transcript.html", asked=asked, kept=transcript, result=result)


def messages_in(sent: str) -> list[tuple[str, str]]:
    """A request's messages, laid out for a person."""

    def laid_out(role: str, content: str) -> str:
        if role == "system":
            return content
        return json.dumps(json.loads(content), indent=2, ensure_ascii=False).replace("\\n", "\n")

    return [
        (each["role"], laid_out(each["role"], each["content"] or json.dumps(each["tool_calls"])))
        for each in json.loads(sent)["messages"]
    ]
