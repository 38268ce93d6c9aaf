#include "config.h"

#include "generate/fill/mg-catalogue.h"

#include <glib/gi18n.h>

#include "generate/mg-lottery.h"
#include "model/mg-limits.h"

/* A template lighter than this is used only where nothing else fits. */
#define LAST_RESORT_WEIGHT 0.1
/* What a designer wrote for this adventure is likelier than what a pack offers to all. */
#define OWN_ENTRY_FAVOUR 8
/* So many uses of one template pass unnoticed in a stretch of so many puzzles. */
#define STRETCH_USES 3
#define STRETCH_PUZZLES 60

const char *
mg_side_get_list (MgSide side)
{
  return side == MG_NEEDS ? "needs" : "gives";
}

static gpointer
own (MgCatalogue *self, gpointer block)
{
  g_ptr_array_add (self->blocks, block);

  return block;
}

static MgWord *
new_set (MgCatalogue *self)
{
  return own (self, g_new0 (MgWord, self->all_words));
}

/* Whether Fill made it for one give, so that it is no entry to choose from. */
static gboolean
is_made (const MgRecord *item)
{
  return mg_record_is_generated (item) &&
         (mg_record_get_text (item, "source") != NULL || mg_record_get_boolean (item, "minted"));
}

static guint
find_source (const MgCatalogue *self, const MgRecord *item)
{
  const char *source = mg_record_get_text (item, "source");

  return source != NULL ? mg_library_index (self->library, "items", source) : MG_NONE;
}

static guint8 *
find_pinned_items (const MgCatalogue *self, const MgOutline *outline)
{
  guint8 *pinned = g_new0 (guint8, mg_library_count (self->library, "items") + 1);
  guint n_puzzles, n_gives;
  const MgRecord *const *puzzles = mg_record_children (outline, "puzzles", &n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    {
      const MgRecord *const *gives = mg_record_children (puzzles[i], "gives", &n_gives);

      for (guint k = 0; k < n_gives; k++)
        {
          const char *id = mg_record_get_pinned_text (gives[k], "item");
          guint item = id != NULL ? mg_library_index (self->library, "items", id) : MG_NONE;

          if (item != MG_NONE)
            pinned[item] = TRUE;
        }
    }

  return pinned;
}

/* The stock of each item of the library, less its pins and the items that were made from it and
 * then became the designer's. */
static int *
count_stock (const MgCatalogue *self, const guint8 *pinned)
{
  guint n_items = mg_library_count (self->library, "items");
  int *stock = g_new0 (int, n_items + 1);

  for (guint i = 0; i < n_items; i++)
    {
      const MgRecord *item = mg_library_nth (self->library, "items", i);
      guint source;

      if (is_made (item) && !pinned[i])
        continue;

      stock[i] += (int) mg_record_get_integer (item, "stock") - pinned[i];
      source = find_source (self, item);
      if (source != MG_NONE && source != i)
        stock[source]--;
    }

  return stock;
}

static void
add_entry (MgCatalogue *self, guint item, guint stock, gboolean pinned)
{
  const MgRecord *record = mg_library_nth (self->library, "items", item);
  gboolean lasting = mg_record_get_choice (record, "kind") != MG_ITEM_THING;
  guint index = self->n_entries++;

  self->entry_of[item] = index;
  self->entries[index] = (MgEntry){
    .record = record,
    .stock = stock,
    .weight =
      mg_record_get_boolean (record, "minted") ? 0 : mg_record_get_number (record, "weight"),
    .is_template = mg_record_get_integer (record, "stock") > 1,
  };

  if (stock > 0)
    mg_bits_add (self->choices, index);
  if (pinned)
    mg_bits_add (self->pinned, index);
  if (mg_record_get_choice (record, "kind") == MG_ITEM_FLAG)
    mg_bits_add (self->flags, index);
  if (lasting)
    mg_bits_add (self->lasting, index);
  if (lasting || mg_record_get_boolean (record, "reusable"))
    mg_bits_add (self->reusable, index);
}

static void
favour_own_entries (MgCatalogue *self, const MgOutline *outline)
{
  for (guint i = 0; i < mg_record_count (outline, "items"); i++)
    {
      MgEntry *entry = self->entry_of[i] != MG_NONE ? &self->entries[self->entry_of[i]] : NULL;

      if (entry == NULL || mg_record_is_generated (entry->record))
        continue;

      entry->is_own = TRUE;
      if (!entry->is_template)
        entry->weight *= OWN_ENTRY_FAVOUR;
    }
}

static void
read_entries (MgCatalogue *self, const MgOutline *outline)
{
  guint n_items = mg_library_count (self->library, "items");
  g_autofree guint8 *pinned = find_pinned_items (self, outline);
  g_autofree int *stock = count_stock (self, pinned);
  guint n_entries = 1;

  for (guint i = 0; i < n_items; i++)
    n_entries += stock[i] > 0 || pinned[i];

  self->all_words = mg_bits_words (n_entries);
  self->choices = new_set (self);
  self->pinned = new_set (self);
  self->reusable = new_set (self);
  self->lasting = new_set (self);
  self->flags = new_set (self);
  self->entry_of = own (self, g_new (guint, n_items + 1));
  self->entries = own (self, g_new (MgEntry, n_entries));

  self->entries[self->n_entries++] = (MgEntry){ .stock = G_MAXINT };
  mg_bits_add (self->choices, MG_MINTED);
  mg_bits_add (self->reusable, MG_MINTED);
  mg_bits_add (self->lasting, MG_MINTED);
  mg_bits_add (self->flags, MG_MINTED);

  for (guint i = 0; i < n_items; i++)
    if (stock[i] > 0)
      add_entry (self, i, (guint) stock[i], pinned[i]);
    else
      self->entry_of[i] = MG_NONE;

  self->n_choices = self->n_entries;
  self->words = mg_bits_words (self->n_choices);

  for (guint i = 0; i < n_items; i++)
    if (stock[i] <= 0 && pinned[i])
      add_entry (self, i, 0, TRUE);

  favour_own_entries (self, outline);
}

const MgWord *
mg_catalogue_match (MgCatalogue *self, const char *domain)
{
  const char *text = domain != NULL ? domain : "";
  MgWord *set = g_hash_table_lookup (self->domains, text);
  g_autoptr (MgDomain) parsed = NULL;
  g_autoptr (MgItemSet) items = NULL;

  if (set != NULL)
    return set;

  set = new_set (self);
  parsed = mg_domain_parse (text, NULL);
  items = mg_library_match (self->library, parsed);
  MG_BITS_FOREACH (item, items->words, items->n_words)
    if (item < items->size && self->entry_of[item] != MG_NONE)
      mg_bits_add (set, self->entry_of[item]);
  if (mg_domain_accepts (parsed, NULL))
    mg_bits_add (set, MG_MINTED);

  g_hash_table_insert (self->domains, own (self, g_strdup (text)), set);

  return set;
}

static MgSlot
read_slot (MgCatalogue *self, const MgRecord *record, MgSide side)
{
  MgSlot slot = {
    .record = record,
    .id = mg_record_get_id (record),
    .takes = mg_catalogue_match (self, mg_record_get_text (record, "domain")),
    .count = (guint) mg_record_get_integer (record, "count"),
    .repeat = mg_record_get_boolean (record, "repeat"),
  };
  gboolean stated = mg_record_get_state (record, "keep") != MG_STATE_OPEN;
  MgWord *keeps;

  slot.keeps = slot.takes;
  if (side == MG_GIVES || (stated && mg_record_get_boolean (record, "keep")))
    return slot;

  slot.keeps = keeps = new_set (self);
  mg_bits_copy (keeps, slot.takes, self->all_words);
  mg_bits_intersect (keeps, stated ? self->lasting : self->reusable, self->all_words);
  slot.is_for_tool = memcmp (keeps, slot.takes, self->all_words * sizeof (MgWord)) == 0 &&
                     !mg_bits_meet (keeps, self->flags, self->all_words);

  return slot;
}

static gboolean
read_template (MgCatalogue *self, MgTemplate *template, const MgRecord *record, GError **error)
{
  const char *title = mg_record_get_text (record, "title");

  *template = (MgTemplate){
    .record = record,
    .id = mg_record_get_id (record),
    .kind = mg_record_get_choice (record, "kind"),
    .settings = own (self, mg_record_get_strings (record, "settings")),
    .limit = (guint) mg_record_get_integer (record, "limit"),
    .weight = mg_record_get_number (record, "weight"),
    .fixed_title = title == NULL || strchr (title, '{') == NULL,
  };
  template->last_resort = template->weight < LAST_RESORT_WEIGHT;
  self->has_limits |= template->limit < MG_MAX_COUNT;

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      guint n_slots;
      const MgRecord *const *slots = mg_record_children (record, mg_side_get_list (side), &n_slots);

      if (n_slots > MG_MAX_SLOTS)
        {
          g_set_error (error, MG_ERROR, MG_ERROR_TOO_LARGE,
                       _ ("The template “%s” has more than %u slots on one side. Let one slot "
                          "repeat instead."),
                       template->id, MG_MAX_SLOTS);
          return FALSE;
        }

      template->n_slots[side] = n_slots;
      template->slots[side] = own (self, g_new (MgSlot, n_slots));
      for (guint i = 0; i < n_slots; i++)
        {
          template->slots[side][i] = read_slot (self, slots[i], side);
          if (template->slots[side][i].repeat)
            template->repeats[side] |= MG_BIT (i);
        }
    }

  return TRUE;
}

static void
count_pinned_templates (MgCatalogue *self, const MgOutline *outline)
{
  for (guint i = 0; self->has_limits && i < mg_record_count (outline, "puzzles"); i++)
    {
      const char *id =
        mg_record_get_pinned_text (mg_record_nth (outline, "puzzles", i), "template");
      guint template = mg_catalogue_find_template (self, id);

      if (template != MG_NONE && self->templates[template].limit > 0)
        self->templates[template].limit--;
    }
}

MgCatalogue *
mg_catalogue_new (const MgOutline *outline, GPtrArray *packs, GError **error)
{
  g_autoptr (MgCatalogue) self = g_new0 (MgCatalogue, 1);

  self->library = mg_library_new (outline, packs);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->domains = g_hash_table_new (g_str_hash, g_str_equal);
  self->settings = g_hash_table_new (g_str_hash, g_str_equal);

  read_entries (self, outline);
  self->everything = mg_catalogue_match (self, NULL);

  self->n_templates = mg_library_count (self->library, "templates");
  self->template_words = mg_bits_words (self->n_templates);
  self->templates = own (self, g_new0 (MgTemplate, self->n_templates + 1));
  for (guint i = 0; i < self->n_templates; i++)
    if (!read_template (self, &self->templates[i], mg_library_nth (self->library, "templates", i),
                        error))
      return NULL;

  count_pinned_templates (self, outline);

  return g_steal_pointer (&self);
}

void
mg_catalogue_free (MgCatalogue *self)
{
  g_hash_table_unref (self->settings);
  g_hash_table_unref (self->domains);
  g_ptr_array_unref (self->blocks);
  mg_library_free (self->library);
  g_free (self);
}

guint
mg_catalogue_find_entry (const MgCatalogue *self, const char *item_id)
{
  guint item = item_id != NULL ? mg_library_index (self->library, "items", item_id) : MG_NONE;
  const MgRecord *record;

  if (item == MG_NONE)
    return MG_NONE;

  record = mg_library_nth (self->library, "items", item);
  if (self->entry_of[item] != MG_NONE || !is_made (record))
    return self->entry_of[item];

  if (mg_record_get_boolean (record, "minted"))
    return MG_MINTED;

  item = find_source (self, record);

  return item != MG_NONE ? self->entry_of[item] : MG_NONE;
}

guint
mg_catalogue_find_template (const MgCatalogue *self, const char *id)
{
  return id != NULL ? mg_library_index (self->library, "templates", id) : MG_NONE;
}

guint
mg_template_find_slot (const MgTemplate *self, MgSide side, const char *id)
{
  for (guint i = 0; id != NULL && i < self->n_slots[side]; i++)
    if (g_str_equal (self->slots[side][i].id, id))
      return i;

  return MG_NONE;
}

const MgWord *
mg_catalogue_list_templates (MgCatalogue *self, const char *setting)
{
  const char *key = setting != NULL ? setting : "";
  MgWord *set = g_hash_table_lookup (self->settings, key);

  if (set != NULL)
    return set;

  set = own (self, g_new0 (MgWord, self->template_words));
  for (guint i = 0; i < self->n_templates; i++)
    {
      const char **settings = self->templates[i].settings;

      if (setting == NULL || settings[0] == NULL || g_strv_contains (settings, setting))
        mg_bits_add (set, i);
    }

  g_hash_table_insert (self->settings, own (self, g_strdup (key)), set);

  return set;
}

guint
mg_catalogue_pick_entry (const MgCatalogue *self, const MgWord *a, const MgWord *b, MgSeed *seed)
{
  MgLottery lottery = mg_lottery_new (seed);

  for (guint i = 0; i < self->words; i++)
    for (MgWord rest = a[i] & b[i] & self->choices[i]; rest != 0; rest &= rest - 1)
      {
        guint entry = i * MG_WORD_BITS + mg_word_lowest (rest);

        mg_lottery_offer (&lottery, entry, 0, self->entries[entry].weight);
      }

  return lottery.winner;
}

gboolean
mg_template_is_worn (const MgTemplate *self, guint uses, guint n_puzzles)
{
  guint stretches = MAX (1, (n_puzzles + STRETCH_PUZZLES - 1) / STRETCH_PUZZLES);

  return uses >= stretches * (self->fixed_title ? 1 : STRETCH_USES);
}

double
mg_template_weigh (const MgTemplate *self, guint uses)
{
  double wear = 1 + 3.0 * uses;

  return self->weight / (wear * wear);
}
