/* The small pictures on cards and chips, as outlines that stay sharp in any file. */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MG_ICON_NONE,
  MG_ICON_PIN,
  MG_ICON_SPARK,
  MG_ICON_QUESTION,
  MG_ICON_KEY,
  MG_ICON_FLAG,
  MG_ICON_BULB,
  MG_ICON_BOLT,
  MG_ICON_STAR,
  MG_ICON_FILM,
  MG_ICON_DIAMOND,
  MG_ICON_STOP,
  MG_ICON_PLAY,
  MG_ICON_CHECK,
  MG_ICON_LOCK,
  MG_ICON_CROSS,
  MG_ICON_ALERT,
  MG_ICON_PLUS,
  MG_ICON_LAYERS,
  MG_ICON_MAP,
  MG_ICON_HOUSE,
} MgIcon;

/* Draws in the current source, centred on a point. */
void mg_icon_draw (MgIcon icon, cairo_t *cr, double x, double y, double size);

G_END_DECLS
