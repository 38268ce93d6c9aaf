/* What the files of the library's page share. */

#pragma once

#include "app/library/mg-library-page.h"
#include "app/library/mg-shelf-index.h"
#include "app/widgets/mg-offer-list.h"
#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SHELF_ITEMS,
  MG_SHELF_TEMPLATES,
  MG_SHELF_OBSTACLES,
  MG_SHELF_TAGS,
  MG_SHELF_PACKS,
  MG_N_SHELVES,
} MgShelf;

struct _MgLibraryPage
{
  GtkBox parent_instance;

  GtkListBox *shelves;
  GtkWidget *browser, *search, *import_button, *nothing;
  GtkMenuButton *new_button, *merge_button, *rename_button;
  GtkWidget *duplicate_button, *delete_button, *revert_button;
  MgOfferList *list;
  GtkStack *detail;
  GtkLabel *title, *origin;
  GtkViewport *viewport;

  MgDocument *document;
  MgShelf shelf;
  MgShelfIndex *index;        /* NULL for packs */
  char *chosen[MG_N_SHELVES]; /* the id on show, which may name nothing for now */
  MgSubject *subject;         /* of the form: an entry, or the outline for a tag or the packs */
};

/* "items", "templates", "obstacles", "tags" or "packs". */
const char *mg_library_page_get_list (MgLibraryPage *self);
/* Turns to a shelf, and to an entry or a tag on it. */
void mg_library_page_show (MgLibraryPage *self, MgShelf shelf, const char *id);

void mg_library_page_bind_commands (GtkWidgetClass *widget_class);
void mg_library_page_init_commands (MgLibraryPage *self);
void mg_library_page_update_commands (MgLibraryPage *self);

G_END_DECLS
