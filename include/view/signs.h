// The signs by which a unit is read, drawn on an example troop for a key to the battle.
#ifndef VIEW_SIGNS_H
#define VIEW_SIGNS_H

#include "view/view.h"

typedef enum {
    SIGN_FRIEND,
    SIGN_ENEMY,
    SIGN_FLYING,
    SIGN_SHARED, // a flyer over a troop
    SIGN_HURT,
    SIGN_DOOMED, // by the spell in hand
    SIGN_DEPLOYING,
    SIGN_STUNNED,
    SIGN_FROZEN,
    SIGN_SLOWED,
    SIGN_HASTED,
    SIGN_SHIELDED,
    SIGN_CHARGING,
    SIGN_ASLEEP,
    SIGN_TAUNTED,
    SIGN_FRENZIED,
    SIGN_CHAMPION,
    SIGN_COPY,
    SIGN_CLOAKED,
    SIGN_UNDERGROUND,
} Sign;

enum {
    SIGN_COUNT = SIGN_UNDERGROUND + 1
};

// On a patch of grass that fills `box`, which should be at least 2.25 cells across.
void sign_draw_example(Canvas *canvas, Box box, Sign sign, ViewOptions options, int64_t now_ms);

#endif
