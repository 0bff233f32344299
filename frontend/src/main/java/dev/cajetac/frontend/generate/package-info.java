/** The generators: the members and bodies that the official compiler writes for a program. */
package dev.cajetac.frontend.generate;
