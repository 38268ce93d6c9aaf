/* Asking for a file, through the desktop's own chooser where there is one. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Every member but the title may be left out. */
typedef struct
{
  const char *title;
  const char *save_as; /* the name suggested for a file to write; NULL to open one */
  GFile *beside;       /* the chooser starts in this file's folder */
  const char *filter_name;
  const char *const *extensions; /* without dots, ending in NULL */
} MgFileRequest;

/* The file is NULL if none was chosen. Not called if the widget's window has closed meanwhile. */
typedef void (*MgFileChosenFunc) (GtkWidget *widget, GFile *file);

void mg_choose_file (GtkWidget *widget, const MgFileRequest *request, MgFileChosenFunc chosen);

G_END_DECLS
