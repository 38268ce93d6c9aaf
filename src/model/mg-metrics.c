#include "config.h"

#include "model/mg-metrics.h"

#define CARD_WIDTH 180
#define CARD_COLUMNS 22
#define CARD_FRAME 38
#define CARD_MOST_LINES 4
#define LINE_HEIGHT 18
#define CHIP_HEIGHT 22
#define CHIP_FRAME 32
#define CHIP_COLUMN 6
#define CHIP_MOST_COLUMNS 24

static int
count_columns (const char *text)
{
  int columns = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    columns += g_unichar_iswide (g_utf8_get_char (c)) ? 2 : 1;

  return columns;
}

MgBox
mg_measure_card (const char *title)
{
  int lines = title ? (count_columns (title) + CARD_COLUMNS - 1) / CARD_COLUMNS : 1;

  return (MgBox){ 0, 0, CARD_WIDTH, CARD_FRAME + LINE_HEIGHT * CLAMP (lines, 1, CARD_MOST_LINES) };
}

MgBox
mg_measure_chip (const char *name)
{
  if (name == NULL)
    return (MgBox){ 0, 0, CHIP_HEIGHT, CHIP_HEIGHT };

  return (MgBox){ 0, 0, CHIP_FRAME + CHIP_COLUMN * MIN (count_columns (name), CHIP_MOST_COLUMNS),
                  CHIP_HEIGHT };
}
