#include "config.h"

#include "render/map/mg-sprites.h"

#define UNIT 0.1 /* of a path, in tiles */
#define MOST_PARTS 12
#define LAMPLIGHT 0xffffd479

/* Colours that are worked out from the sprite's tint, or from the time of day. */
enum
{
  TINT = 1,
  SHADED,
  LIT,
  WINDOW,
};

#define INK MG_MAP_INK
#define STONE MG_MAP_STONE
#define TIMBER MG_MAP_TIMBER
#define PLASTER 0xfffbf3df
#define SHADOW 0x30201808
#define SNOW 0xfffcfdff
#define FOAM 0xa0ffffff
#define SLATE 0xff587ba6
#define RED 0xffcf4f3a
#define GOLD 0xffe8b93f
#define DARK 0xff2a211c

typedef enum
{
  FLAT,
  INKED, /* filled, with an outline */
  LINE,
  THICK_LINE,
} Manner;

/* Paths are as in SVG with M, L, Q and Z, and with R for a rectangle and O for an ellipse about a
 * centre. The foot is at the origin, and the light comes from the west. */
typedef struct
{
  MgColor color;
  Manner manner;
  const char *path;
} Part;

/* clang-format off */
static const Part sprites[MG_N_SPRITES][MOST_PARTS] = {
  [MG_LANDMARK_TOWN] = {
    { SHADOW, FLAT, "O2 4 31 8" },
    { PLASTER, INKED, "R-4-32 9 28 R-22-16 14 14 R8-18 14 16" },
    { TINT, INKED, "M-6-32L0-47L7-32Z M-24-16L-20-24L-10-24L-6-16Z M6-18L15-28L24-18Z" },
    { PLASTER, INKED, "R-15-11 13 10 R1-10 13 10" },
    { SHADED, INKED, "M-17-11L-9-19L0-11Z M-1-10L2-17L13-17L16-10Z" },
    { STONE, INKED, "M-25-6Q0 0 25-6L25 2Q0 10-25 2Z" },
    { STONE, INKED, "R-29-12 8 15 R21-12 8 15" },
    { SLATE, INKED, "M-30-12L-25-20L-20-12Z M20-12L25-20L30-12Z" },
    { DARK, FLAT, "M-3 6L-3 1Q0-4 3 1L3 6Z" },
    { WINDOW, FLAT, "R-1-28 3 5 R-20-14 2 3 R17-16 2 3 R-10-10 3 3 R6-8 3 3 R-26-8 2 3 R24-8 2 3" },
  },
  [MG_LANDMARK_VILLAGE] = {
    { SHADOW, FLAT, "O2 3 23 6" },
    { PLASTER, INKED, "R-6-16 14 11 R3-27 3 6" },
    { SHADED, INKED, "M-8-15L1-26L10-15Z" },
    { PLASTER, INKED, "R-19-7 16 10 R4-5 14 10" },
    { TINT, INKED, "M-21-6L-17-15L-5-15L-1-6Z M2-4L11-15L20-4Z" },
    { WINDOW, FLAT, "R-16-4 3 3 R-9-4 3 3 R0-13 2 3 R9-1 4 6" },
  },
  [MG_LANDMARK_HARBOUR] = {
    { SHADOW, FLAT, "O2 3 23 6" },
    { INK, THICK_LINE, "M12 0L12-27 M12-24L24-20 M23-20L23-13" },
    { PLASTER, INKED, "R-20-11 15 13 R-6-7 15 11" },
    { SLATE, INKED, "M-22-10L-13-22L-3-10Z M-8-6L-4-14L7-14L11-6Z" },
    { TIMBER, INKED, "R-22 3 44 3 R20-13 6 5 R13-2 6 5" },
    { WINDOW, FLAT, "R-15-8 4 4 R-3-4 3 3 R3-4 3 3" },
  },
  [MG_LANDMARK_CASTLE] = {
    { SHADOW, FLAT, "O2 3 25 7" },
    { INK, LINE, "M0-37L0-48" },
    { RED, INKED, "M0-48L10-45L0-42Z" },
    { STONE, INKED, "R-7-28 14 22" },
    { SLATE, INKED, "M-9-28L0-39L9-28Z" },
    { STONE, INKED, "M-14 4L-14-13L-9-13L-9-10L-5-10L-5-13L-2-13L-2-10L2-10L2-13L5-13L5-10L9-10"
                    "L9-13L14-13L14 4Z R-21-19 9 23 R12-19 9 23" },
    { SLATE, INKED, "M-23-19L-16-30L-10-19Z M10-19L16-30L23-19Z" },
    { DARK, FLAT, "M-4 4L-4-3Q0-9 4-3L4 4Z" },
    { WINDOW, FLAT, "R-1-24 3 5 R-18-14 3 4 R15-14 3 4" },
  },
  [MG_LANDMARK_TOWER] = {
    { SHADOW, FLAT, "O3 3 14 5" },
    { STONE, INKED, "M-8 4L-5-24L5-24L8 4Z R-8-30 16 7" },
    { SHADOW, FLAT, "M2 4L2-30L8-30L8-23L5-23L8 4Z" },
    { 0xff7c5fa3, INKED, "M-10-30Q-2-36 0-46Q2-36 10-30Z" },
    { DARK, FLAT, "M-3 4L-3-1Q0-6 2-1L2 4Z" },
    { WINDOW, FLAT, "R-2-28 3 4 R-2-16 3 4" },
  },
  [MG_LANDMARK_LIGHTHOUSE] = {
    { 0x70ffe9a0, FLAT, "M0-31L-22-37L-22-25Z M0-31L22-37L22-25Z" },
    { 0xffa9a296, INKED, "M-13 5L-9-2L9-2L14 5Z" },
    { PLASTER, INKED, "M-7 1L-4-27L4-27L7 1Z" },
    { RED, FLAT, "M-6-4L-6-10L6-10L6-4Z M-5-16L-4-22L4-22L5-16Z" },
    { LAMPLIGHT, INKED, "R-3-34 6 7" },
    { RED, INKED, "M-6-34L0-41L6-34Z R-6-28 12 2" },
  },
  [MG_LANDMARK_TEMPLE] = {
    { SHADOW, FLAT, "O2 4 22 5" },
    { 0xff6f6558, FLAT, "R-13-16 26 16" },
    { PLASTER, INKED, "R-14-16 4 16 R-6-16 4 16 R2-16 4 16 R10-16 4 16 R-16-1 32 3 R-19 2 38 3" },
    { GOLD, INKED, "M-9-21Q-9-33 0-34Q9-33 9-21Z" },
    { PLASTER, INKED, "M-17-16L-17-18L0-26L17-18L17-16Z" },
    { WINDOW, FLAT, "O0-20 2 2" },
  },
  [MG_LANDMARK_RUIN] = {
    { SHADOW, FLAT, "O2 3 21 5" },
    { STONE, INKED, "M-17 3L-17-22L-12-25L-10-20L-4-22L-1-15L3-13L3 3L-3 3L-3-7Q-7-15-11-7L-11 3Z"
                    "M8 3L8-15L11-12L13-14L13 3Z M15 5L16 0L22 1L21 5Z M-2 7L0 4L7 4L7 7Z" },
    { INK, LINE, "M-17-15L-12-15 M-8-18L-4-18 M8-5L13-5" },
    { 0xff5f9a4c, FLAT, "O-16 1 4 3 O-14-20 3 2 O9 3 3 2" },
  },
  [MG_LANDMARK_DUNGEON] = {
    { SHADOW, FLAT, "O2 4 24 6" },
    { 0xff6e6677, INKED, "M-21 4L-18-12L-16-28L-11-16L-6-19L0-36L6-19L11-16L16-28L18-12L21 4Z" },
    { 0x40100818, FLAT, "M0-36L6-19L11-16L16-28L18-12L21 4L3 4Z" },
    { STONE, INKED, "M-10 4L-10-7Q0-21 10-7L10 4Z" },
    { DARK, FLAT, "M-6 4L-6-5Q0-15 6-5L6 4Z" },
    { RED, FLAT, "O-2-4 1 1 O2-4 1 1" },
    { WINDOW, FLAT, "M-16-5L-14-11L-12-5Z M12-5L14-11L16-5Z" },
  },
  [MG_LANDMARK_CAVE] = {
    { 0xffa89c8a, INKED, "M-21 4L-16-9L-8-14L-3-22L7-19L11-12L17-9L22 4Z" },
    { SHADOW, FLAT, "M-3-22L7-19L11-12L17-9L22 4L6 4L3-12Z" },
    { DARK, FLAT, "M-8 4Q-8-11 0-11Q8-11 8 4Z" },
    { TIMBER, INKED, "R-9-8 2 12 R7-8 2 12 R-11-11 22 3" },
    { WINDOW, FLAT, "O0-5 1 2" },
  },
  [MG_LANDMARK_CAMP] = {
    { SHADOW, FLAT, "O1 3 22 5" },
    { TINT, INKED, "M1-3L11-20L21-3Z" },
    { PLASTER, INKED, "M-21 3L-8-19L5 3Z" },
    { INK, LINE, "M-8-19L-8-27 M7 7L15 5 M7 5L15 7" },
    { RED, FLAT, "M-8-27L-1-25L-8-22Z" },
    { DARK, FLAT, "M-12 3L-8-8L-4 3Z" },
    { LAMPLIGHT, INKED, "M8 5Q7 1 11-3Q15 1 14 5Z" },
  },
  [MG_LANDMARK_STONES] = {
    { SHADOW, FLAT, "O0 0 21 8" },
    { STONE, INKED, "R-7-19 5 15 R2-19 5 15 R-9-23 18 5 M-19 1L-18-13L-14-14L-13 1Z"
                    "M13 1L14-12L18-13L19 1Z M-10 7L-9-3L-5-4L-4 7Z M5 7L6-3L10-2L10 7Z" },
    { WINDOW, FLAT, "O0 0 2 1" },
  },
  [MG_SPRITE_TREE] = {
    { 0xff6b4c30, FLAT, "R-1-5 2 6" },
    { TINT, INKED, "M-5-4Q-10-6-7-11Q-7-17-1-17Q5-19 6-13Q10-9 6-5Q1-2-5-4Z" },
    { SHADED, FLAT, "M6-13Q10-9 6-5Q1-2-5-4Q4-5 6-13Z" },
    { LIT, FLAT, "O-2-13 3 2" },
  },
  [MG_SPRITE_PINE] = {
    { 0xff6b4c30, FLAT, "R-1-3 2 4" },
    { TINT, INKED, "M-7-2L-3-9L-5-9L-2-15L-3-15L0-22L3-15L2-15L5-9L3-9L7-2Z" },
    { SHADED, FLAT, "M0-22L3-15L2-15L5-9L3-9L7-2L1-2Z" },
  },
  [MG_SPRITE_PALM] = {
    { 0xff8a6238, THICK_LINE, "M-1 0Q-2-8 1-14" },
    { TINT, INKED, "M1-14Q-6-15-9-9Q-9-19 0-16Q-2-20-5-21Q1-22 2-17Q6-22 10-18Q5-18 3-15"
                   "Q11-15 10-8Q6-13 1-14Z" },
  },
  [MG_SPRITE_WILLOW] = {
    { 0xff54432f, FLAT, "M-3 1L-1-8L1-8L3 1Z" },
    { TINT, INKED, "M-8-3Q-10-17 0-17Q10-17 8-3L6-7L4-3L2-8L-1-5L-3-9L-5-3L-6-7Z" },
    { LIT, LINE, "M-5-10Q-5-14-2-14 M1-11Q1-14 2-14" },
  },
  [MG_SPRITE_SNAG] = {
    { 0xff4f4234, THICK_LINE, "M0 0L0-9L-2-16 M0-6L-5-10L-6-13 M0-9L5-13" },
  },
  [MG_SPRITE_CACTUS] = {
    { TINT, INKED, "M-2 0L-2-5Q-6-5-6-11L-4-11Q-4-7-2-7L-2-14Q0-17 2-14L2-9Q4-9 4-13L6-13Q6-6 2-6"
                   "L2 0Z" },
  },
  [MG_SPRITE_PEAK] = {
    { LIT, FLAT, "M-22 0L-12-14L-9-15L-1-30L7-18L10-17L22 0Q0 5-22 0Z" },
    { SHADED, FLAT, "M-1-30L7-18L10-17L22 0Q12 3 2 3L5-6L-1-13L2-20Z" },
    { INK, LINE, "M-22 0L-12-14L-9-15L-1-30L7-18L10-17L22 0 M-9-15L-8-9" },
  },
  [MG_SPRITE_CRAG] = {
    { LIT, FLAT, "M-22 0L-10-21L-4-15L5-26L13-12L22 0Q0 5-22 0Z" },
    { SHADED, FLAT, "M5-26L13-12L22 0Q14 2 5 3L8-7L4-14Z M-10-21L-4-15L-7-6L-10-12Z" },
    { INK, LINE, "M-22 0L-10-21L-4-15L5-26L13-12L22 0" },
  },
  [MG_SPRITE_SNOW_PEAK] = {
    { LIT, FLAT, "M-22 0L-13-13L-7-22L0-34L8-21L12-17L22 0Q0 5-22 0Z" },
    { SNOW, FLAT, "M-9-19L-7-22L0-34L8-21L10-19L6-16L3-20L-1-15L-4-20Z" },
    { 0x48283050, FLAT, "M0-34L8-21L12-17L22 0Q12 3 2 3L5-7L0-14L2-23Z" },
    { INK, LINE, "M-22 0L-13-13L-7-22L0-34L8-21L12-17L22 0" },
  },
  [MG_SPRITE_MESA] = {
    { TINT, FLAT, "M-21 0L-13-7L-11-19L9-20L12-8L21 0Q0 5-21 0Z" },
    { SHADED, FLAT, "M3-17L9-20L12-8L21 0Q13 2 6 3L4-7Z" },
    { LIT, INKED, "M-11-19Q-2-23 9-20Q2-15-11-19Z" },
    { INK, LINE, "M-21 0L-13-7L-11-19 M9-20L12-8L21 0 M-6-15L-7-8 M-1-14L-1-10" },
  },
  [MG_SPRITE_HILL] = {
    { LIT, FLAT, "M-15 0Q-3-19 15 0Z" },
    { SHADED, FLAT, "M0-9Q7-8 15 0L4 0Q5-5 0-9Z" },
    { 0x903d3226, LINE, "M-15 0Q-3-19 15 0" },
  },
  [MG_SPRITE_DUNE] = {
    { 0xfff8e3ac, FLAT, "M-20 0Q-8-2 0-9Q8-2 18 0Z" },
    { 0xffd6a662, FLAT, "M0-9Q8-2 18 0Q6 2-1 1Q4-3 0-9Z" },
    { 0xb0a0703a, LINE, "M-20 0Q-8-2 0-9Q8-2 18 0" },
  },
  [MG_SPRITE_BOULDER] = {
    { LIT, INKED, "M-8 0L-6-7L0-10L6-7L8 0Q0 2-8 0Z" },
    { SHADED, FLAT, "M0-10L6-7L8 0L2 1L2-5Z" },
  },
  [MG_SPRITE_REEDS] = {
    { 0xff465c38, LINE, "M-5 0L5 0 M0 0L0-8 M-2 0L-4-6 M2 0L4-6" },
  },
  [MG_SPRITE_TUFT] = {
    { SHADED, LINE, "M-2 0L-3-3 M0 0L0-4 M2 0L3-3" },
  },
  [MG_SPRITE_FIELD] = {
    { TINT, FLAT, "M-11 7L-7-7L12-7L8 7Z" },
    { SHADED, LINE, "M-8 4L7 4 M-7 0L8 0 M-6-4L9-4" },
  },
  [MG_SPRITE_HOUSE] = {
    { PLASTER, INKED, "R-6-6 12 7" },
    { TINT, INKED, "M-7-5L-4-12L4-12L7-5Z" },
    { WINDOW, FLAT, "R-3-3 2 2 R2-3 2 2" },
  },
  [MG_SPRITE_TURRET] = {
    { STONE, INKED, "M-6 3L-6-17L-3-17L-3-14L-1-14L-1-17L1-17L1-14L3-14L3-17L6-17L6 3Q0 5-6 3Z" },
    { SHADOW, FLAT, "R2-14 4 17" },
  },
  [MG_SPRITE_GATEHOUSE] = {
    { STONE, INKED, "R-9-14 18 18 R-16-20 9 25 R7-20 9 25" },
    { RED, INKED, "M-17-20L-12-28L-6-20Z M6-20L12-28L17-20Z" },
    { TIMBER, INKED, "M-5 4L-5-5Q0-13 5-5L5 4Z" },
  },
  [MG_SPRITE_PYRAMID] = {
    { 0xfff4dc9e, INKED, "M-23 2L0-30L6 7Z" },
    { 0xffc99a56, INKED, "M0-30L23 0L6 7Z" },
    { GOLD, INKED, "M-5-23L0-30L5-23L1-22Z" },
    { WINDOW, FLAT, "M-10 4L-8-5L-4-4L-4 5Z" },
  },
  [MG_SPRITE_DOMES] = {
    { SHADOW, FLAT, "O2 4 29 7" },
    { PLASTER, INKED, "R-11-20 20 20 R14-32 5 32 R12-27 9 2" },
    { 0xff3fa5a8, INKED, "M-11-20Q-14-31-1-38Q12-31 9-20Z M13-32L16-40L20-32Z" },
    { 0xffeed3a0, INKED, "R-26-11 16 14 R8-9 17 13 R-12-6 22 12" },
    { GOLD, INKED, "M-24-11Q-18-23-12-11Z" },
    { DARK, FLAT, "M-4 6L-4 0Q-1-6 2 0L2 6Z" },
    { WINDOW, FLAT, "R-7-16 3 5 R2-16 3 5 R-21-7 3 4 R14-5 2 4 R19-5 2 4" },
  },
  [MG_SPRITE_WAVE] = {
    { 0x70ffffff, LINE, "M-12 0Q-8 1-6-3Q-2 2 2-3Q5 1 10 0" },
  },
  [MG_SPRITE_BOAT] = {
    { PLASTER, INKED, "M0-4L0-20Q8-12 9-4Z M-2-4L-2-15L-8-4Z" },
    { TIMBER, INKED, "M-10-2L11-2L7 3L-7 3Z" },
  },
  [MG_SPRITE_SHIP] = {
    { FOAM, LINE, "M-30 4Q-22 6-17 3Q0 8 20 3" },
    { INK, THICK_LINE, "M-7-4L-7-32 M7-4L7-38 M16-6L26-12" },
    { PLASTER, INKED, "M-14-28L-1-28Q3-18-1-10L-14-10Q-10-19-14-28Z M1-33L15-33Q20-21 15-10L1-10"
                      "Q5-21 1-33Z" },
    { RED, FLAT, "M7-39L16-37L7-34Z" },
    { TIMBER, INKED, "M-21-11L-12-10L-11-6L20-7Q17 3 11 4L-15 4Q-20-2-21-11Z" },
    { WINDOW, FLAT, "R-17-6 2 2 R-6-3 2 2 R1-3 2 2 R8-3 2 2" },
  },
  [MG_SPRITE_SERPENT] = {
    { 0xff4f9d84, INKED, "M-14 0Q-13-12-18-14L-27-12L-28-16L-20-22L-17-26L-15-21Q-5-15-7 0Z"
                         "M-2 0Q6-24 15 0L9 0Q6-10 3 0Z M19 0Q22-7 27-8L31-14L32-6Q26-5 24 0Z" },
    { WINDOW, FLAT, "O-20-18 1 1" },
    { FOAM, LINE, "M-20 1Q-11 4-4 1Q6 4 16 1Q22 4 29 1" },
  },
  [MG_SPRITE_COMPASS] = {
    { FOAM, LINE, "O0 0 22 22 O0 0 25 25" },
    { 0xff3c6f8c, FLAT, "M-17-17L0-6L17-17L6 0L17 17L0 6L-17 17L-6 0Z" },
    { PLASTER, INKED, "M0-38L5-5L33 0L5 5L0 33L-5 5L-33 0L-5-5Z" },
    { 0xff2f5770, FLAT, "M0 0L33 0L5 5Z M0 0L0 33L-5 5Z M0 0L-33 0L-5-5Z" },
    { RED, FLAT, "M0 0L0-38L5-5Z" },
  },
};
/* clang-format on */

static double
read_number (const char **path)
{
  const char *c = *path + (**path == ' ');
  int sign = *c == '-' ? -1 : 1, number = 0;

  for (c += sign < 0; g_ascii_isdigit (*c); c++)
    number = 10 * number + g_ascii_digit_value (*c);
  *path = c;

  return sign * number;
}

static void
append_ellipse (cairo_t *cr, const double *n)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_translate (cr, n[0], n[1]);
  cairo_scale (cr, n[2], n[3]);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_set_matrix (cr, &matrix);
}

static void
append_quadratic (cairo_t *cr, const double *n)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                  (n[3] + 2 * n[1]) / 3, n[2], n[3]);
}

static void
append_path (cairo_t *cr, const char *path)
{
  while (*path != '\0')
    {
      char command = *path++;
      guint n_numbers = command == 'Z' || command == ' '   ? 0
                        : command == 'M' || command == 'L' ? 2
                                                           : 4;
      double n[4] = { 0 };

      for (guint i = 0; i < n_numbers; i++)
        n[i] = read_number (&path);

      if (command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (command == 'Q')
        append_quadratic (cr, n);
      else if (command == 'R')
        cairo_rectangle (cr, n[0], n[1], n[2], n[3]);
      else if (command == 'O')
        append_ellipse (cr, n);
      else if (command == 'Z')
        cairo_close_path (cr);
    }
}

static MgColor
resolve_color (MgColor color, const MgSprite *sprite, MgTheme theme)
{
  if (color == LAMPLIGHT || (color == WINDOW && (theme & MG_THEME_DARK)))
    return LAMPLIGHT;

  if (color == TINT)
    color = sprite->tint;
  else if (color == SHADED)
    color = mg_color_mix (sprite->tint, 0xff27303f, 0.26);
  else if (color == LIT)
    color = mg_color_mix (sprite->tint, 0xfffffbe0, 0.28);
  else if (color == WINDOW)
    color = 0xff54473a;

  /* Buildings are lit at night, so that they still stand out from the land. */
  if (sprite->kind < MG_SPRITE_TREE || sprite->kind >= MG_SPRITE_HOUSE)
    return mg_color_mix (mg_map_shade (color, theme), color, 0.35);

  return mg_map_shade (color, theme);
}

void
mg_sprite_draw (const MgSprite *sprite, cairo_t *cr, MgTheme theme)
{
  const Part *parts = sprites[sprite->kind];
  MgColor outline =
    mg_map_shade (mg_color_fade (INK, sprite->kind < MG_SPRITE_TREE ? 1 : 0.75), theme);
  double pen = 0.9 / MAX (1, ABS (sprite->size));
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_translate (cr, sprite->foot.x, sprite->foot.y);
  cairo_scale (cr, UNIT * sprite->size, UNIT * ABS (sprite->size));

  for (const Part *part = parts; part < parts + MOST_PARTS && part->path != NULL; part++)
    {
      append_path (cr, part->path);
      mg_color_use (resolve_color (part->color, sprite, theme), cr);
      cairo_set_line_width (cr, part->manner == THICK_LINE ? 1.7 * pen : pen);

      if (part->manner == FLAT)
        cairo_fill (cr);
      else if (part->manner == INKED)
        {
          cairo_fill_preserve (cr);
          mg_color_use (outline, cr);
        }
      cairo_stroke (cr);
    }

  cairo_set_matrix (cr, &matrix);
}

MgExtent
mg_sprite_get_extent (const MgSprite *sprite)
{
  gboolean plant = sprite->kind >= MG_SPRITE_TREE && sprite->kind <= MG_SPRITE_CACTUS;
  float side = ABS (sprite->size) * (plant ? 1.2f : 3.5f),
        height = ABS (sprite->size) * (plant ? 2.4f : 5);
  float below = sprite->kind == MG_SPRITE_COMPASS ? side : 0.4f * side;

  return (MgExtent){ sprite->foot.x - side, sprite->foot.y - height, sprite->foot.x + side,
                     sprite->foot.y + below };
}
