/* Outlines for tests. Their JSON is written with ' for ", and without format and version. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

GBytes *mg_test_bytes (const char *members);
MgOutline *mg_test_outline (const char *members);
MgAdventure *mg_test_adventure (const char *members);
/* One of tests/examples, by its name with no extension. */
MgOutline *mg_test_example (const char *name);

/* Asserts that the outline is the one written, showing both as files if it is not. */
void mg_test_assert_outline (const MgOutline *outline, const char *members);
/* Asserts that it can be saved, read again and saved to the same bytes. */
void mg_test_assert_round_trip (const MgOutline *outline);

/* The ids of some puzzles (guint), with spaces between them. */
char *mg_test_join_puzzles (const MgAdventure *adventure, const GArray *puzzles);

G_END_DECLS
