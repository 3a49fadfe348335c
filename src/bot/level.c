#include "base/text.h"
#include "bot/bot.h"

static const struct {
    const char *name;
    const char *about;
} levels[BOT_LEVEL_COUNT] = {
    [BOT_RANDOM] = {"random", "Plays any card anywhere."},
    [BOT_EASY] = {"easy", "Slow to react, and makes a newcomer's mistakes."},
    [BOT_NORMAL] = {"normal", "Knows the counters and saves its elixir."},
    [BOT_HARD] = {"hard", "Weighs each trade, and counts your elixir and your cards."},
    [BOT_MASTER] = {"master", "Plays every fight out in its head, your reply included."},
};

const char *bot_level_name(BotLevel level) {
    return levels[level].name;
}

const char *bot_level_about(BotLevel level) {
    return levels[level].about;
}

bool bot_level_parse(const char *name, BotLevel *level) {
    for (int32_t i = 0; i < BOT_LEVEL_COUNT; i++) {
        if (text_equal_ignoring_case(name, levels[i].name)) {
            *level = (BotLevel)i;
            return true;
        }
    }
    return false;
}
