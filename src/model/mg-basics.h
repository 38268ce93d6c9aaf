/* The small values that every part shares: indexes, geometry and errors. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* An index that refers to nothing. */
#define MG_NONE G_MAXUINT

typedef struct
{
  int x, y;
} MgPoint;

typedef struct
{
  int x, y, width, height;
} MgBox;

typedef enum
{
  MG_FLOW_DOWN,
  MG_FLOW_RIGHT,
} MgFlow;

typedef enum
{
  MG_ERROR_INVALID,       /* input that cannot be read, or a request that makes no sense */
  MG_ERROR_TOO_LARGE,     /* input past a limit */
  MG_ERROR_NO_COMPLETION, /* the pins and domains leave a generator no answer */
  MG_ERROR_OUT_OF_BUDGET, /* a search gave up, so there may still be an answer */
  MG_ERROR_UNSOUND,       /* the adventure has errors that a game could not live with */
} MgError;

#define MG_ERROR (mg_error_quark ())

GQuark mg_error_quark (void);

G_END_DECLS
