/* Smooth noise over the plane. It depends on the position alone, so land that an edit does not
 * touch stays as it was, and it uses only arithmetic that rounds alike on every machine. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From 0 up to 1, unrelated from one tile to the next. */
float mg_noise_white (guint32 seed, int x, int y);

/* Roughly from -1 to 1, with features about @size tiles across and finer ones in each octave. */
float mg_noise (guint32 seed, int x, int y, float size, guint n_octaves);

G_END_DECLS
