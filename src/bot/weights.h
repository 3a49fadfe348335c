// The weights that the tactics share.
#ifndef BOT_WEIGHTS_H
#define BOT_WEIGHTS_H

#include <stdint.h>

#ifdef BOT_TUNING
extern _Thread_local const int32_t *K;
#define K_NAME K_DEFAULT
#else
#define K_NAME K
#endif
static const int32_t K_NAME[64] = {
    70,  100, 100,  60,   100,  30,   50,    1500, 600,  0,  2,    105,  70,   80,   70,
    60,  50,  4000, 4000, 1000, 2500, 500,   2000, 3000, 70, 3000, 3000, 2000, 1500, 1500,
    500, 300, -800, 10,   0,    3000, 500,   0,    0,    0,  70,   100,  100,  30,   100,
    60,  300, 0,    2000, 300,  45,   20000, 0,    0,    0,  0,    0,    0,    0,    0,
};

#endif
