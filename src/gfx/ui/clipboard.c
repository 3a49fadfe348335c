// Copying and pasting.
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

void ui_copy(Ui *ui, const char *text) {
    const Clipboard *clipboard = &ui->shared->clipboard;
    clipboard->set(clipboard->context, text);
}

void ui_paste(Ui *ui, char *text, size_t capacity) {
    const Clipboard *clipboard = &ui->shared->clipboard;
    char pasted[CLIPBOARD_SIZE] = "";
    clipboard->get(clipboard->context, pasted);
    for (char *blank = pasted; (blank = strpbrk(blank, "\t\r\n")) != NULL;) {
        *blank = ' ';
    }
    const char *start = pasted + strspn(pasted, " ");
    size_t size = strlen(start);
    while (size > 0 && start[size - 1] == ' ') {
        size--;
    }
    utf8_copy_clean_bytes(text, capacity, start, size);
}
