#include "config.h"

#include "model/world/mg-noise.h"

/* Keeps turned coordinates positive, so that a cast rounds them down. */
#define ORIGIN 4096.0f

static inline guint32
scramble (guint32 seed, guint32 x, guint32 y)
{
  guint32 hash = seed + x * 0x9e3779b1U + y * 0x85ebca77U;

  hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
  hash = (hash ^ (hash >> 12)) * 0x297a2d39U;

  return hash ^ (hash >> 15);
}

float
mg_noise_white (guint32 seed, int x, int y)
{
  return (float) (scramble (seed, x, y) >> 8) * 0x1p-24f;
}

static inline float
slope (guint32 seed, int column, int row, float x, float y)
{
  guint32 hash = scramble (seed, column, row);

  return ((float) (hash & 0xff) - 127.5f) * x + ((float) (hash >> 24) - 127.5f) * y;
}

/* Perlin, "An image synthesizer". */
static inline float
gradient_noise (guint32 seed, float x, float y)
{
  int column = (int) x, row = (int) y;
  float u = x - (float) column, v = y - (float) row;
  float across = u * u * (3 - 2 * u), down = v * v * (3 - 2 * v);
  float north = slope (seed, column, row, u, v), south = slope (seed, column, row + 1, u, v - 1);

  north += (slope (seed, column + 1, row, u - 1, v) - north) * across;
  south += (slope (seed, column + 1, row + 1, u - 1, v - 1) - south) * across;

  return (north + (south - north) * down) * (1.0f / 64);
}

float
mg_noise (guint32 seed, int x, int y, float size, guint n_octaves)
{
  float u = (float) x / size, v = (float) y / size;
  float sum = 0, strength = 1;

  for (guint octave = 0; octave < n_octaves; octave++)
    {
      /* Each octave is turned against the last, so that no grid shows. */
      float turned = 1.6f * u - 1.2f * v;

      sum += strength * gradient_noise (seed + octave, u + ORIGIN, v + ORIGIN);
      v = 1.2f * u + 1.6f * v;
      u = turned;
      strength *= 0.55f;
    }

  return sum;
}
