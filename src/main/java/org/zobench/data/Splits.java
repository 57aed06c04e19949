package org.zobench.data;

import org.jspecify.annotations.Nullable;

/** Training and test rows, with the same columns and the same scaling. */
record Splits(Split train, @Nullable Split test) {}
