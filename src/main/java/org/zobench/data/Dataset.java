package org.zobench.data;

import org.jspecify.annotations.Nullable;

/**
 * Two classes of a data source.
 *
 * @param name the source's file or folder name, never a path
 * @param checksum SHA-256 of the selected numbers and labels, whatever form they came in
 * @param generated whether the digits are made up, not read
 */
public record Dataset(
    String name,
    String checksum,
    boolean generated,
    String negativeClass,
    String positiveClass,
    Samples train,
    @Nullable Samples test) {}
