"""The labelled cases of `chartproof eval`, and running them. Start at `running`."""
