#include "config.h"

#include "model/mg-metrics.h"

#define CARD_WIDTH 180
#define CARD_MOST_LINES 6
#define CHIP_HEIGHT 22
#define CHIP_MOST_TEXT 160
#define BARE_CHIP_SIDE 18

/* Widths are in hundredths of the font's size. */
#define EM 100
#define USUAL_WIDTH 66

/* Of the printable ASCII characters in a bold interface font, rounded up. */
static const guint8 ascii_widths[] = {
  22, 28, 48, 69, 59, 102, 71, 27, 33, 33, 49, 59, 28, 42, 28, 37, 63, 46, 56, 58, 63, 57, 60, 53,
  60, 60, 28, 28, 59, 59,  59, 45, 99, 66, 65, 64, 74, 61, 58, 73, 75, 30, 43, 65, 54, 88, 77, 78,
  61, 78, 65, 58, 60, 70,  64, 99, 63, 63, 66, 37, 37, 37, 59, 50, 50, 55, 60, 49, 60, 55, 38, 60,
  60, 29, 29, 55, 32, 91,  60, 60, 60, 60, 42, 49, 40, 59, 53, 83, 51, 52, 50, 39, 29, 39, 59,
};

static inline int
character_width (gunichar c)
{
  if (c < ' ' + G_N_ELEMENTS (ascii_widths))
    return ascii_widths[MAX (c, ' ') - ' '];
  if (g_unichar_iszerowidth (c))
    return 0;

  return g_unichar_iswide (c) ? EM : USUAL_WIDTH;
}

static inline gunichar
read_character (const char **text)
{
  gunichar c = (guchar) (*text)[0] < 0x80 ? (gunichar) (*text)[0] : g_utf8_get_char (*text);

  *text = g_utf8_next_char (*text);

  return c;
}

/* Lines break after spaces and hyphens, anywhere in the wide scripts, and in too long a word. */
static int
count_lines (const char *text, int room)
{
  int lines = 1, line = 0, word = 0;

  while (*text != '\0' && lines < CARD_MOST_LINES)
    {
      gunichar c = read_character (&text);
      int width = character_width (c);

      if (c == '\n')
        {
          lines++;
          line = word = 0;
          continue;
        }

      if (c != ' ' && line + word + width > room)
        {
          lines++;
          word = line > 0 ? word : 0;
          line = 0;
        }

      word += width;
      if (c == ' ' || c == '-' || width == EM)
        {
          line += word;
          word = 0;
        }
    }

  return lines;
}

MgBox
mg_measure_card (const char *title)
{
  int room = (int) ((CARD_WIDTH - 2 * MG_CARD_PADDING) * EM / MG_TITLE_SIZE);
  int lines = title != NULL ? count_lines (title, room) : 1;

  return (MgBox){ 0, 0, CARD_WIDTH, MG_CARD_FRAME + MG_TITLE_LEADING * lines };
}

MgBox
mg_measure_chip (const char *name)
{
  double width = 0;

  if (name == NULL)
    return (MgBox){ 0, 0, BARE_CHIP_SIDE, BARE_CHIP_SIDE };

  while (*name != '\0' && width < CHIP_MOST_TEXT)
    width += character_width (read_character (&name)) * ((double) MG_CHIP_TEXT_SIZE / EM);

  return (MgBox){ 0, 0, MG_CHIP_LEAD + (int) MIN (width, CHIP_MOST_TEXT) + MG_CHIP_TRAIL,
                  CHIP_HEIGHT };
}

const char *
mg_chip_get_name (const MgAdventure *adventure, guint link)
{
  const MgItem *item;

  g_return_val_if_fail (adventure != NULL && link < adventure->n_links, NULL);

  if (adventure->links[link].item == MG_NONE)
    return NULL;

  item = &adventure->items[adventure->links[link].item];

  return item->source != NULL ? item->name : NULL;
}
