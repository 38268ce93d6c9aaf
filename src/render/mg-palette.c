#include "config.h"

#include "render/mg-palette.h"

#include <pango/pango.h>

#define OPAQUE 0xff000000

#define LIGHT_HUES                                                                                 \
  .accent = 0xff1c71d8, .generated = 0xff8548c8, .goal = 0xffc88800, .success = 0xff1f9160,        \
  .warning = 0xffc96a00, .error = 0xffd01c2a, .thing = 0xffb8700a, .flag = 0xff52759c,             \
  .knowledge = 0xff0e8a86, .ability = 0xffc43d78

#define DARK_HUES                                                                                  \
  .accent = 0xff78aeed, .generated = 0xffb996f0, .goal = 0xfff5c84c, .success = 0xff6fdba0,        \
  .warning = 0xffffb057, .error = 0xffff7b73, .thing = 0xffeab45e, .flag = 0xff93b4d8,             \
  .knowledge = 0xff5fd0c8, .ability = 0xfff28ab8

static const MgPalette palettes[] = {
  [MG_THEME_LIGHT] = {
    .paper = 0xfffaf9f6, .card = 0xffffffff, .border = 0xffa5a8b3, .shadow = 0x0d3a2e1a,
    .edge = 0xff868c9c, .ink = 0xff23252e, .quiet_ink = 0xff686c7a,
    LIGHT_HUES, .tint = 0.11, .weight = 1,
  },
  [MG_THEME_DARK] = {
    .paper = 0xff1c1d22, .card = 0xff30323b, .border = 0xff626675, .shadow = 0x30000000,
    .edge = 0xff7b8194, .ink = 0xfff1f1f4, .quiet_ink = 0xffa9adbb,
    DARK_HUES, .tint = 0.15, .weight = 1,
  },
  [MG_THEME_LIGHT | MG_THEME_HIGH_CONTRAST] = {
    .paper = 0xffffffff, .card = 0xffffffff, .border = 0xff000000, .shadow = MG_NO_COLOR,
    .edge = 0xff202020, .ink = 0xff000000, .quiet_ink = 0xff202020,
    LIGHT_HUES, .tint = 0.11, .weight = 1.5,
  },
  [MG_THEME_DARK | MG_THEME_HIGH_CONTRAST] = {
    .paper = 0xff000000, .card = 0xff141414, .border = 0xffffffff, .shadow = MG_NO_COLOR,
    .edge = 0xffe0e0e0, .ink = 0xffffffff, .quiet_ink = 0xffe6e6e6,
    DARK_HUES, .tint = 0.15, .weight = 1.5,
  },
};

const MgPalette *
mg_palette_get (MgTheme theme)
{
  g_return_val_if_fail (theme < G_N_ELEMENTS (palettes), &palettes[MG_THEME_LIGHT]);

  return &palettes[theme];
}

MgColor
mg_palette_color_icon (const MgPalette *self, MgIcon icon)
{
  switch (icon)
    {
    case MG_ICON_KEY:
      return self->thing;
    case MG_ICON_FLAG:
      return self->flag;
    case MG_ICON_BULB:
      return self->knowledge;
    case MG_ICON_BOLT:
      return self->ability;
    case MG_ICON_SPARK:
      return self->generated;
    default:
      return self->quiet_ink;
    }
}

MgColor
mg_color_parse (const char *text)
{
  PangoColor color;
  guint16 alpha;

  if (text == NULL || !pango_color_parse_with_alpha (&color, &alpha, text))
    return MG_NO_COLOR;

  return OPAQUE | (MgColor) (color.red >> 8) << 16 | (MgColor) (color.green >> 8) << 8 |
         (MgColor) (color.blue >> 8);
}

MgColor
mg_color_for_act (guint index)
{
  static const MgColor hues[] = {
    0xff3584e4, 0xff2ea56b, 0xffe08a1e, 0xffd5578f, 0xff1fa0b0, 0xffd9543c, 0xff8a9a2b,
  };

  return hues[index % G_N_ELEMENTS (hues)];
}

MgColor
mg_color_for_thread (guint index)
{
  static const MgColor hues[] = { 0xff4f9d94, 0xffbf8f45, 0xff7c88c4, 0xffb5769a,
                                  0xff7f9c52, 0xffb87f66, 0xff5b9ab8 };

  return hues[index % G_N_ELEMENTS (hues)];
}

MgColor
mg_color_mix (MgColor from, MgColor to, double share)
{
  guint weight = (guint) (CLAMP (share, 0, 1) * 256);
  MgColor mixed = 0;

  for (guint shift = 0; shift < 32; shift += 8)
    mixed |= (((from >> shift & 0xff) * (256 - weight) + (to >> shift & 0xff) * weight) >> 8)
             << shift;

  return mixed;
}

MgColor
mg_color_fade (MgColor color, double opacity)
{
  return mg_color_mix (color & ~OPAQUE, color, opacity);
}

void
mg_color_use (MgColor color, cairo_t *cr)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, (color >> 24) / 255.0);
}
