#include "app/sentence.h"

#include <string.h>

#include "base/text.h"

Message sentence_of(const char *words) {
    Message sentence = message_of("%s", words);
    if (strcspn(words, "/\\.:") > strcspn(words, " ")) {
        sentence.text[0] = text_upper(sentence.text[0]);
    }
    return sentence;
}
