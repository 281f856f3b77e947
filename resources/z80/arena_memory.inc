; #0170-#A67A hold the program and the game's image, where AMSDOS can load them.
LineTable = 0xA800		; the address of each screen line; on a 512-byte boundary
State = 0xAA00
StackTop = 0xC000
