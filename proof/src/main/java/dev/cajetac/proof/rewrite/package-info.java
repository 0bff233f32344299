/** Edits that keep a program's meaning. They work on text that has one statement on each line. */
package dev.cajetac.proof.rewrite;
