/* The colours that charts are drawn in: light or dark, with normal or high contrast. */

#pragma once

#include "render/mg-icons.h"

G_BEGIN_DECLS

/* 0xAARRGGBB, not premultiplied. */
typedef guint32 MgColor;

#define MG_NO_COLOR ((MgColor) 0)

typedef enum
{
  MG_THEME_LIGHT = 0,
  MG_THEME_DARK = 1 << 0,
  MG_THEME_HIGH_CONTRAST = 1 << 1,
} MgTheme;

typedef struct
{
  MgColor paper, card, border, shadow, edge;
  MgColor ink, quiet_ink;
  MgColor accent, generated, goal, success, warning, error;
  MgColor thing, flag, knowledge, ability;
  double tint;   /* how much of a hue goes into a fill */
  double weight; /* multiplies the width of lines; above 1 with high contrast */
} MgPalette;

const MgPalette *mg_palette_get (MgTheme theme);
MgColor mg_palette_color_icon (const MgPalette *self, MgIcon icon);

/* MG_NO_COLOR for NULL, and for text that names no colour. */
MgColor mg_color_parse (const char *text);
/* The colour of an act that has none of its own. */
MgColor mg_color_for_act (guint index);
/* Muted colours, for lines that must be told apart but mean nothing. */
MgColor mg_color_for_thread (guint index);
MgColor mg_color_mix (MgColor from, MgColor to, double share);
MgColor mg_color_fade (MgColor color, double opacity);
void mg_color_use (MgColor color, cairo_t *cr);

G_END_DECLS
