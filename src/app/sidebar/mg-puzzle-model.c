#include "config.h"

#include "app/sidebar/mg-puzzle-model.h"

typedef struct
{
  const char *list, *id; /* both "" for the heading of the puzzles in no act */
  GtkStringObject *item; /* made when it is first asked for */
} Row;

struct _MgPuzzleModel
{
  GObject parent_instance;

  MgDocument *document;
  MgAdventure *adventure;
  GHashTable *matches;
  GArray *rows;
  guint *puzzle_places, *act_places; /* positions, or MG_NONE */
  guint *counts;                     /* by act, and last for no act */
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MgPuzzleModel,
                               mg_puzzle_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
row_clear (gpointer row)
{
  g_clear_object (&((Row *) row)->item);
}

static GArray *
rows_new (guint count)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (Row));

  g_array_set_clear_func (rows, row_clear);

  return g_array_set_size (rows, count);
}

static GtkStringObject *
ensure_item (MgPuzzleModel *self, guint position)
{
  Row *row = &g_array_index (self->rows, Row, position);

  if (row->item == NULL)
    {
      g_autofree char *path = *row->id != '\0' ? mg_path_new (row->list, row->id, NULL) : NULL;

      row->item = gtk_string_object_new (path != NULL ? path : "");
    }

  return row->item;
}

const char *
mg_puzzle_model_get_path (MgPuzzleModel *self, guint position)
{
  g_return_val_if_fail (MG_IS_PUZZLE_MODEL (self) && position < self->rows->len, NULL);

  return gtk_string_object_get_string (ensure_item (self, position));
}

guint
mg_puzzle_model_locate (MgPuzzleModel *self, const char *path)
{
  const char *act = mg_path_get_id (path, "acts"), *puzzle = mg_path_get_id (path, "puzzles");
  guint index = MG_NONE;

  g_return_val_if_fail (MG_IS_PUZZLE_MODEL (self), MG_NONE);

  if (act != NULL)
    index = mg_record_index (self->adventure->outline, "acts", act);
  else if (puzzle != NULL)
    index = mg_adventure_find_puzzle (self->adventure, puzzle);

  return index != MG_NONE ? (act != NULL ? self->act_places : self->puzzle_places)[index] : MG_NONE;
}

static guint
get_group (const MgAdventure *adventure, guint act)
{
  return MIN (act, adventure->n_acts);
}

static gboolean
is_match (MgPuzzleModel *self, const MgPuzzle *puzzle)
{
  return self->matches == NULL || g_hash_table_contains (self->matches, puzzle->id);
}

/* Lays the headings out, and notes where the puzzles of each go, or MG_NONE if they are folded. */
static void
place_headings (MgPuzzleModel *self, guint *next_places)
{
  const MgAdventure *adventure = self->adventure;
  gboolean searching = self->matches != NULL;

  for (guint i = 0; i <= adventure->n_acts; i++)
    {
      const MgAct *act = i < adventure->n_acts ? &adventure->acts[i] : NULL;
      gboolean headed = self->counts[i] > 0 ? adventure->n_acts > 0 : act != NULL && !searching;
      gboolean folded =
        act != NULL && !searching && mg_record_get_boolean (act->record, "collapsed");
      Row heading = { act != NULL ? "acts" : "", act != NULL ? act->id : "" };

      self->act_places[i] = headed ? self->rows->len : MG_NONE;
      if (headed)
        g_array_append_val (self->rows, heading);

      next_places[i] = folded ? MG_NONE : self->rows->len;
      if (!folded)
        g_array_set_size (self->rows, self->rows->len + self->counts[i]);
    }
}

static void
list_rows (MgPuzzleModel *self)
{
  const MgAdventure *adventure = self->adventure;
  g_autofree guint *next_places = g_new (guint, adventure->n_acts + 1);

  self->puzzle_places = g_renew (guint, self->puzzle_places, adventure->n_puzzles);
  self->act_places = g_renew (guint, self->act_places, adventure->n_acts + 1);
  g_free (self->counts);
  self->counts = g_new0 (guint, adventure->n_acts + 1);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    self->counts[get_group (adventure, adventure->puzzles[i].act)] +=
      is_match (self, &adventure->puzzles[i]);
  place_headings (self, next_places);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      const MgPuzzle *puzzle = &adventure->puzzles[adventure->order[i]];
      guint *next = &next_places[get_group (adventure, puzzle->act)];
      guint place = *next != MG_NONE && is_match (self, puzzle) ? (*next)++ : MG_NONE;

      self->puzzle_places[adventure->order[i]] = place;
      if (place != MG_NONE)
        g_array_index (self->rows, Row, place) = (Row){ "puzzles", puzzle->id };
    }
}

static gboolean
hand_over (GArray *earlier, guint from, GArray *rows, guint to)
{
  Row *old = &g_array_index (earlier, Row, from), *row = &g_array_index (rows, Row, to);

  /* Outlines share most ids, which then need not be read. */
  if ((old->id != row->id && !g_str_equal (old->id, row->id)) ||
      !g_str_equal (old->list, row->list))
    return FALSE;

  row->item = g_steal_pointer (&old->item);

  return TRUE;
}

/* Only the stretch that differs is announced, so that typing rebinds no row. The view keeps its
 * place and its focus by the items, so those within that stretch are handed over as well. */
static void
announce_rows (MgPuzzleModel *self, GArray *earlier)
{
  guint shorter = MIN (earlier->len, self->rows->len);
  guint head = 0, tail = 0;

  while (head < shorter && hand_over (earlier, head, self->rows, head))
    head++;
  while (head + tail < shorter &&
         hand_over (earlier, earlier->len - 1 - tail, self->rows, self->rows->len - 1 - tail))
    tail++;

  for (guint i = head; i < earlier->len - tail; i++)
    {
      GtkStringObject *item = g_array_index (earlier, Row, i).item;
      guint place =
        item != NULL ? mg_puzzle_model_locate (self, gtk_string_object_get_string (item)) : MG_NONE;

      if (place != MG_NONE)
        hand_over (earlier, i, self->rows, place);
    }

  if (head + tail < MAX (earlier->len, self->rows->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, earlier->len - head - tail,
                                self->rows->len - head - tail);
}

void
mg_puzzle_model_update (MgPuzzleModel *self, GHashTable *matches)
{
  g_autoptr (MgAdventure) earlier_adventure = NULL;
  g_autoptr (GHashTable) earlier_matches = NULL;
  g_autoptr (GArray) earlier_rows = NULL;

  g_return_if_fail (MG_IS_PUZZLE_MODEL (self));

  earlier_adventure = self->adventure;
  earlier_matches = self->matches;
  earlier_rows = self->rows;
  self->adventure = mg_adventure_ref (mg_document_get_adventure (self->document));
  self->matches = matches != NULL ? g_hash_table_ref (matches) : NULL;
  self->rows = rows_new (0);

  list_rows (self);
  announce_rows (self, earlier_rows);
  g_signal_emit_by_name (self, "refreshed");
}

const MgAdventure *
mg_puzzle_model_get_adventure (MgPuzzleModel *self)
{
  return self->adventure;
}

guint
mg_puzzle_model_count (MgPuzzleModel *self, guint act)
{
  return self->counts[get_group (self->adventure, act)];
}

const char *
mg_puzzle_model_get_excerpt (MgPuzzleModel *self, const char *puzzle_id)
{
  return self->matches != NULL ? g_hash_table_lookup (self->matches, puzzle_id) : NULL;
}

static GType
get_item_type (GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return MG_PUZZLE_MODEL (model)->rows->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model)
           ? g_object_ref (ensure_item (MG_PUZZLE_MODEL (model), position))
           : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  MgPuzzleModel *self = MG_PUZZLE_MODEL (model);

  return position < self->rows->len &&
         mg_document_is_selected (self->document, mg_puzzle_model_get_path (self, position));
}

/* A range that runs across a heading means the puzzles, and not their act as well. */
static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  MgPuzzleModel *self = MG_PUZZLE_MODEL (model);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  gboolean replaces = gtk_bitset_get_size (mask) >= self->rows->len;
  gboolean is_single = gtk_bitset_get_size (selected) == 1;
  g_autofree char *picked = NULL;

  for (const char *const *path = mg_document_get_selection (self->document); *path != NULL; path++)
    if (!replaces && !gtk_bitset_contains (mask, mg_puzzle_model_locate (self, *path)))
      g_ptr_array_add (paths, (char *) *path);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const char *list = g_array_index (self->rows, Row, i).list;

      if (!gtk_bitset_contains (selected, i) || !gtk_bitset_contains (mask, i) || *list == '\0' ||
          (!is_single && g_str_equal (list, "acts")))
        continue;

      g_ptr_array_add (paths, (char *) mg_puzzle_model_get_path (self, i));
      if (is_single)
        picked = g_strdup (mg_puzzle_model_get_path (self, i));
    }

  mg_document_set_selection (self->document, (const char *const *) paths->pdata);
  if (picked != NULL)
    g_signal_emit_by_name (self, "picked", picked);

  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

static void
mg_puzzle_model_finalize (GObject *object)
{
  MgPuzzleModel *self = MG_PUZZLE_MODEL (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->adventure, mg_adventure_unref);
  g_clear_pointer (&self->matches, g_hash_table_unref);
  g_array_unref (self->rows);
  g_free (self->puzzle_places);
  g_free (self->act_places);
  g_free (self->counts);

  G_OBJECT_CLASS (mg_puzzle_model_parent_class)->finalize (object);
}

static void
mg_puzzle_model_class_init (MgPuzzleModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_puzzle_model_finalize;

  g_signal_new ("refreshed", MG_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("picked", MG_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
mg_puzzle_model_init (MgPuzzleModel *self)
{
  self->rows = rows_new (0);
}

MgPuzzleModel *
mg_puzzle_model_new (MgDocument *document)
{
  MgPuzzleModel *self = g_object_new (MG_TYPE_PUZZLE_MODEL, NULL);

  self->document = g_object_ref (document);
  mg_puzzle_model_update (self, NULL);

  return self;
}
