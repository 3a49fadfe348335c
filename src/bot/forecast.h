// How a fight on the field will go if nobody plays again, and how much one more card would help.
#ifndef BOT_FORECAST_H
#define BOT_FORECAST_H

#include "fight.h"

typedef struct {
    Fight fight;
    Outcome unanswered;
} Forecast;

// The fight around an enemy at `place`: the units near it, and the bot's towers.
Forecast forecast_around(const Sight *sight, Vec place);

// What playing the card as soon as it is paid for would change, before its cost.
Worth forecast_gain(const Sight *sight, const Forecast *forecast, const HandCard *card, Vec place);

#endif
