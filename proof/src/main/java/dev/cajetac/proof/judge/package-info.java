/** Compares the lint and the builds with the model, and shrinks what they disagree on. */
package dev.cajetac.proof.judge;
