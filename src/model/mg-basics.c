#include "config.h"

#include "model/mg-basics.h"

GQuark
mg_error_quark (void)
{
  return g_quark_from_static_string ("mg-error-quark");
}
