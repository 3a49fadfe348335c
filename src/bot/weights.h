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
    82, 100, 66, 85, 145, 10, -50, 400, 600, 700, 1, 130, 65, 80, 58, 55, 25, 1500, 6200, 1900, 5300, 2000, 3200, 4300, 100, 1000, 5800, 2500, 2500, 4500, 500, 1100, 0, 25, 1000, 0, 480, 4000, 63, -1500, 70, 100, 100, 30, 100, 60, 300, 130, 2000, 300, 45, 20000, 0, 0, 0, 0, 60, 80, 540, 70, 100, 160, 1800, 2800,
};

#endif
