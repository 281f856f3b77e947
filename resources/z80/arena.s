; The arena's primitives, which model/engine/arena.h describes. The block is in IY throughout.
;
; A block points to the routines that were generated for its picture (exporters/z80/picture_code.cpp). Each job has a
; general version here, for the routines that memory had no room for.
;
; A generated routine starts with interrupts off, SP at the line table's entry for the block's top line, and BC at
; its column. It ends at routineDone, or at routineEnd with Z clear if something was in its way.

	.module	arena
	.include	"arena_memory.inc"
	.globl	_gameImage, _spareBlock

HitX = State
HitY = State + 1
StepX = State + 5
StepY = State + 6

; A block
Column = 1
Line = 2
Width = 3
Height = 4
Picture = 5
Routines = 6
Pixels = 8

; A picture's routines. A move has two words: its routine, and its list of probes.
DrawRoutine = 0
EraseRoutine = 2
SweepRoutine = 4
MoveUp = 6
MoveDown = 10
MoveLeft = 14
MoveRight = 18
FirstSwap = 22			; twice: a picture's number, and the routine that changes to it

EndOfStep = 0x80
HalfLineTablePage = LineTable / 512

MoveReachedEdge = 1
MoveHit = 2

	.area	_CODE

; Runs the block's routine at offset C. Z is set if it did its job.
runOptional:
	ld	a,Routines+1(iy)
	or	a
	jr	nz,runRoutine
	inc	a
	ret
runRoutine:
	ld	b,#0
	ld	l,Routines(iy)
	ld	h,Routines+1(iy)
	add	hl,bc
runRoutineAtHl:
	ld	e,(hl)
	inc	hl
	ld	d,(hl)
	ld	c,Column(iy)
	ld	l,Line(iy)
	ld	h,#HalfLineTablePage
	add	hl,hl
	di
	ld	(routineEnd + 1),sp
	ld	sp,hl
	ex	de,hl
	jp	(hl)
noRoutine::
	or	#1
	jr	routineEnd
routineDone::
	xor	a
routineEnd::
	ld	sp,#0
	ei
	ret

_moveBlock::
	push	hl
	pop	iy
	ld	a,(hl)
	cp	#5
	jr	nc,2$
	cp	#3
	jr	z,moveRight
	jr	nc,1$
	dec	a
	jr	z,moveUp
	call	moveUp
	or	a
	jr	z,moveRight
	ret
1$:	call	moveDown
	or	a
	jr	z,moveRight
	ret
2$:	jr	z,moveDown
	cp	#7
	jp	z,moveLeft
	jr	nc,3$
	call	moveDown
	or	a
	jp	z,moveLeft
	ret
3$:	call	moveUp
	or	a
	jp	z,moveLeft
	ret

; Each of the four moves tries its routine if the screen has room for the whole move. It returns a MoveResult.

moveUp:
	ld	hl,#StepY
	ld	a,Line(iy)
	sub	(hl)
	jr	c,1$
	ex	af,af'
	ld	c,#MoveUp
	call	runRoutine
	jr	z,takeLine
1$:	ld	a,Line(iy)
	ld	de,#0xFF00
	ld	c,#MoveUp
	jr	stepByLines

moveDown:
	ld	a,(StepY)
	add	a,Line(iy)
	ld	b,a
	add	a,Height(iy)
	cp	#200 + 1
	jr	nc,1$
	ld	a,b
	ex	af,af'
	ld	c,#MoveDown
	call	runRoutine
	jr	z,takeLine
1$:	ld	a,#200
	sub	Line(iy)
	sub	Height(iy)
	ld	de,#0x0100
	ld	c,#MoveDown
stepByLines:
	ld	hl,#StepY
	jr	moveByProbes

takeLine:
	ex	af,af'
	ld	Line(iy),a
	xor	a
	ret

moveRight:
	ld	a,(StepX)
	add	a,Column(iy)
	ld	b,a
	add	a,Width(iy)
	cp	#80 + 1
	jr	nc,1$
	ld	a,b
	ex	af,af'
	ld	c,#MoveRight
	call	runRoutine
	jr	z,takeColumn
1$:	ld	a,#80
	sub	Column(iy)
	sub	Width(iy)
	ld	de,#0x0001
	ld	c,#MoveRight
	jr	stepByColumns

takeColumn:
	ex	af,af'
	ld	Column(iy),a
	xor	a
	ret

moveLeft:
	ld	hl,#StepX
	ld	a,Column(iy)
	sub	(hl)
	jr	c,1$
	ex	af,af'
	ld	c,#MoveLeft
	call	runRoutine
	jr	z,takeColumn
1$:	ld	a,Column(iy)
	ld	de,#0x00FF
	ld	c,#MoveLeft
stepByColumns:
	ld	hl,#StepX

; A: the steps that the screen has room for. (HL): the steps wanted. C: the move. D, E: a step in lines and columns.
; The list has a column and a line for each probe, and EndOfStep after each step's.
; The other register set holds B: steps left, C: the result, DE: a step, HL: the line and column reached.
moveByProbes:
	push	de
	ld	b,(hl)
	ld	e,#0
	cp	b
	jr	nc,1$
	ld	b,a
	inc	e			; MoveReachedEdge
1$:	ld	d,b
	push	de
	exx
	pop	bc
	pop	de
	ld	l,Column(iy)
	ld	h,Line(iy)
	ld	a,b
	or	a
	ld	a,c
	ret	z
	exx
	ld	b,#0
	ld	l,Routines(iy)
	ld	h,Routines+1(iy)
	add	hl,bc
	inc	hl
	inc	hl
	ld	e,(hl)
	inc	hl
	ld	d,(hl)
	ld	c,Column(iy)
2$:	ld	a,(de)
	inc	de
	cp	#EndOfStep
	jr	z,4$
	add	a,c
	ld	b,a
	ld	a,(de)
	inc	de
	add	a,Line(iy)
	ld	l,a
	ld	h,#HalfLineTablePage
	add	hl,hl
	ld	a,(hl)
	inc	l
	ld	h,(hl)
	add	a,b
	ld	l,a
	jr	nc,3$
	inc	h
3$:	ld	a,(hl)
	or	a
	jr	z,2$
	ld	a,b
	ld	(HitX),a
	dec	de
	ld	a,(de)
	add	a,Line(iy)
	ld	(HitY),a
	exx
	ld	c,#MoveHit
	jr	5$
4$:	exx
	ld	a,l
	add	a,e
	ld	l,a
	ld	a,h
	add	a,d
	ld	h,a
	dec	b
	jr	z,5$
	exx
	jr	2$
5$:	ld	a,l
	cp	Column(iy)
	jr	nz,6$
	ld	a,h
	cp	Line(iy)
	ld	a,c
	ret	z
6$:	push	bc
	push	hl
	call	erase
	pop	hl
	ld	Column(iy),l
	ld	Line(iy),h
	call	draw
	pop	bc
	ld	a,c
	ret

_drawBlock::
	push	hl
	pop	iy
draw:
	ld	c,#DrawRoutine
	call	runOptional
	ret	z
	ld	hl,#drawRow
	jr	forEachRow

_eraseBlock::
	push	hl
	pop	iy
erase:
	ld	c,#EraseRoutine
	call	runOptional
	ret	z
	ld	hl,#eraseRow
	jr	forEachRow

_drawBlockBehind::
	push	hl
	pop	iy
	ld	c,#SweepRoutine
	call	runOptional
	jr	nz,1$
	call	draw
	xor	a
	ret
1$:	xor	a
	ld	(clipped),a
	ld	hl,#drawRowBehind
	call	forEachRow
	ld	a,(clipped)
	ret

clipped:
	.db	0

_findObstacle::
	push	hl
	pop	iy
findObstacle:
	ld	c,#SweepRoutine
	call	runOptional
	ret	z
	ld	hl,#testRow
	call	forEachRow
	ld	a,#0
	ret	nc
	ld	a,Column(iy)
	add	a,Width(iy)
	sub	b
	ld	(HitX),a
	ld	a,Line(iy)
	add	a,Height(iy)
	sub	c
	ld	(HitY),a
	ld	a,#1
	ret

; Calls HL for each row of the picture, with HL on the screen, DE in the picture, B bytes to go and C rows to go.
; A row that sets the carry ends the loop.
forEachRow:
	ld	(2$ + 1),hl
	ld	e,Pixels(iy)
	ld	d,Pixels+1(iy)
	ld	hl,#_gameImage
	add	hl,de
	push	hl
	ld	a,Line(iy)
	call	_screenLine
	ld	l,Column(iy)
	ld	h,#0
	add	hl,de
	pop	de
	ld	c,Height(iy)
1$:	push	hl
	ld	b,Width(iy)
2$:	call	0
	pop	hl
	ret	c
	ld	a,h
	add	a,#8
	ld	h,a
	jr	nc,3$
	ld	a,l
	add	a,#0x50
	ld	l,a
	ld	a,h
	adc	a,#0xC0
	ld	h,a
3$:	dec	c
	jr	nz,1$
	or	a
	ret

drawRow:
	ld	a,(de)
	or	a
	jr	z,1$
	ld	(hl),a
1$:	inc	de
	inc	hl
	djnz	drawRow
	ret

eraseRow:
	ld	a,(de)
	or	a
	jr	z,1$
	ld	(hl),#0
1$:	inc	de
	inc	hl
	djnz	eraseRow
	ret

drawRowBehind:
	ld	a,(hl)
	or	a
	ld	a,(de)
	jr	nz,2$
	ld	(hl),a
1$:	inc	de
	inc	hl
	djnz	drawRowBehind
	ret
2$:	or	a
	jr	z,1$
	ld	a,#1
	ld	(clipped),a
	jr	1$

testRow:
	ld	a,(hl)
	or	a
	jr	nz,2$
1$:	inc	de
	inc	hl
	djnz	testRow
	ret
2$:	ld	a,(de)
	or	a
	jr	z,1$
	scf
	ret

_showSpareInstead::
	push	hl
	pop	iy
	ld	hl,(_spareBlock)
	ld	bc,#Picture
	add	hl,bc
	ld	a,(hl)
	ld	l,Routines(iy)
	ld	h,Routines+1(iy)
	ld	c,#FirstSwap
	add	hl,bc
	cp	(hl)
	jr	z,1$
	ld	c,#3
	add	hl,bc
	cp	(hl)
	jr	nz,2$
1$:	inc	hl
	call	runRoutineAtHl
	ld	a,#1
	ret	z
2$:	call	erase
	push	iy
	ld	iy,(_spareBlock)
	call	findObstacle
	pop	hl
	or	a
	jr	nz,3$
	call	draw
	ld	a,#1
	ret
3$:	call	_drawBlock
	xor	a
	ret

_screenLine::
	ld	l,a
	ld	h,#HalfLineTablePage
	add	hl,hl
	ld	e,(hl)
	inc	l
	ld	d,(hl)
	ret

_clearScreen::
	ld	hl,#0xC000
	ld	de,#0xC001
	ld	bc,#0x3FFF
	ld	(hl),l
	ldir
	ret
