#include "config.h"

#include "model/mg-fragment.h"

#include "model/mg-limits.h"
#include "model/mg-pins.h"
#include "model/mg-references.h"

/* What puzzles bring along, those that can name the others last. */
static const char *const entry_lists[] = { "acts", "items", "templates", NULL };

typedef struct
{
  const MgOutline *source;
  MgBuilder *fragment;
  GPtrArray *gathered;
} Extraction;

static void
gather (Extraction *extraction, const char *list, const char *id)
{
  const MgRecord *record = mg_record_find (extraction->source, list, id);

  if (record == NULL || mg_record_find (extraction->fragment, list, id) != NULL)
    return;

  mg_record_append (extraction->fragment, list, mg_record_ref (record));
  g_ptr_array_add (extraction->gathered, (gpointer) record);
}

static void
gather_reference (const MgReference *reference, gpointer extraction)
{
  if (g_strv_contains (entry_lists, reference->list))
    gather (extraction, reference->list, reference->id);
}

/* A place is on a map, which stays behind. */
static const char *
drop_place (const MgReference *reference, gpointer user_data)
{
  return g_str_has_prefix (reference->list, "world/") ? NULL : reference->id;
}

MgOutline *
mg_outline_extract (const MgOutline *self, const char *const *puzzle_ids)
{
  g_autoptr (MgBuilder) fragment = mg_record_new (&mg_outline_type, NULL);
  g_autoptr (GPtrArray) gathered = g_ptr_array_new ();
  Extraction extraction = { self, fragment, gathered };

  g_return_val_if_fail (puzzle_ids != NULL, NULL);

  for (; *puzzle_ids != NULL; puzzle_ids++)
    gather (&extraction, "puzzles", *puzzle_ids);

  for (guint i = 0; i < gathered->len; i++)
    mg_record_foreach_reference (gathered->pdata[i], gather_reference, &extraction);

  for (guint i = 0; i < mg_record_count (self, "links"); i++)
    {
      const MgRecord *link = mg_record_nth (self, "links", i);

      if (mg_link_find_port (link, fragment, "gives") &&
          mg_link_find_port (link, fragment, "needs"))
        mg_record_append (fragment, "links", mg_record_ref (link));
    }
  mg_builder_rename_references (fragment, drop_place, NULL);

  return mg_builder_seal (fragment);
}

typedef struct
{
  MgBuilder *target;
  MgBuilder *reserved; /* the target, with the ids that are handed out */
  GHashTable *ids;     /* "list:id" to the id in the target */
} Paste;

static const char *
map_id (const Paste *paste, const char *list, const char *id)
{
  g_autofree char *key = g_strconcat (list, ":", id, NULL);
  const char *fresh = g_hash_table_lookup (paste->ids, key);

  return fresh != NULL ? fresh : id;
}

static const char *
map_reference (const MgReference *reference, gpointer paste)
{
  return map_id (paste, reference->list, reference->id);
}

static void
reserve_id (Paste *paste, const char *list, const char *id)
{
  char *fresh = mg_record_find (paste->reserved, list, id)
                  ? mg_record_make_id (paste->reserved, list, id)
                  : g_strdup (id);

  mg_record_add (paste->reserved, list, fresh);
  g_hash_table_insert (paste->ids, g_strconcat (list, ":", id, NULL), fresh);
}

/* A draft of a record as it is to stand in the target. */
static MgRecord *
translate (Paste *paste, const char *list, const MgRecord *record)
{
  g_autoptr (MgRecord) renamed = mg_record_rename_references (record, map_reference, paste);
  MgRecord *draft = mg_record_copy (renamed);

  if (!g_str_equal (list, "links"))
    mg_record_set_text (draft, "id", MG_LAYER_PINNED,
                        map_id (paste, list, mg_record_get_id (record)));

  return draft;
}

static gboolean
is_shared (Paste *paste, const char *list, const MgRecord *entry)
{
  const MgRecord *present = mg_record_find (paste->target, list, mg_record_get_id (entry));
  g_autoptr (MgRecord) arriving = present != NULL ? translate (paste, list, entry) : NULL;

  if (present != NULL)
    mg_record_set_generated (arriving, mg_record_is_generated (present));

  return present != NULL && mg_record_equal (present, arriving);
}

static void
shift (MgRecord *puzzle, MgPoint offset)
{
  const MgPoint *old = mg_record_get_point (puzzle, "position");
  MgLayer layer =
    mg_record_get_state (puzzle, "position") == MG_STATE_PINNED ? MG_LAYER_PINNED : MG_LAYER_AUTO;

  if (old != NULL)
    mg_record_set (puzzle, "position", layer,
                   mg_value_new_point ((MgPoint){
                     CLAMP (old->x + offset.x, -MG_MAX_COORDINATE, MG_MAX_COORDINATE),
                     CLAMP (old->y + offset.y, -MG_MAX_COORDINATE, MG_MAX_COORDINATE) }));
}

static void
paste_entries (Paste *paste, const MgOutline *fragment, const char *list)
{
  g_autoptr (GPtrArray) arriving = g_ptr_array_new ();

  for (guint i = 0; i < mg_record_count (fragment, list); i++)
    {
      const MgRecord *entry = mg_record_nth (fragment, list, i);

      if (is_shared (paste, list, entry))
        continue;

      reserve_id (paste, list, mg_record_get_id (entry));
      g_ptr_array_add (arriving, (gpointer) entry);
    }

  for (guint i = 0; i < arriving->len; i++)
    mg_record_append (paste->target, list, translate (paste, list, arriving->pdata[i]));
}

GStrv
mg_builder_paste (MgBuilder *self, const MgOutline *fragment, MgPoint offset)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (MgBuilder) reserved = mg_record_copy (self);
  guint n_puzzles = mg_record_count (fragment, "puzzles");
  GStrv pasted = g_new0 (char *, n_puzzles + 1);
  Paste paste = { self, reserved, ids };

  for (guint i = 0; i < n_puzzles; i++)
    reserve_id (&paste, "puzzles", mg_record_get_id (mg_record_nth (fragment, "puzzles", i)));

  for (const char *const *list = entry_lists; *list != NULL; list++)
    paste_entries (&paste, fragment, *list);

  for (guint i = 0; i < n_puzzles; i++)
    {
      MgRecord *puzzle = translate (&paste, "puzzles", mg_record_nth (fragment, "puzzles", i));

      pasted[i] = g_strdup (mg_record_get_id (puzzle));
      mg_record_set_generated (puzzle, FALSE);
      shift (puzzle, offset);
      mg_record_append (self, "puzzles", puzzle);
    }

  for (guint i = 0; i < mg_record_count (fragment, "links"); i++)
    {
      MgRecord *link = translate (&paste, "links", mg_record_nth (fragment, "links", i));

      mg_record_set (link, "route", MG_LAYER_AUTO, NULL);
      mg_record_set (link, "label", MG_LAYER_AUTO, NULL);
      mg_record_append (self, "links", link);
    }

  for (guint i = 0; i < n_puzzles; i++)
    mg_builder_claim_references (self, mg_record_find (self, "puzzles", pasted[i]));

  return pasted;
}
