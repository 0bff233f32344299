package dev.cajetac.cli.report;

import dev.cajetac.frontend.source.Span;

/** A span to underline, and the words that go with it. */
record Label(Span span, String message, boolean primary) {}
