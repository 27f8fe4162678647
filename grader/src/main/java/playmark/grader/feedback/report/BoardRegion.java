package playmark.grader.feedback.report;

import java.util.List;

/** A rectangle of a board's squares, with its edges included. */
record BoardRegion(int left, int bottom, int right, int top) {
    private static final int NEAR = 2;

    /** One square. */
    record Square(int x, int y) {}

    /**
     * The part of a board that is in use: the squares that matter, whatever stands near them or near that, and a margin.
     * The board's rim is not followed, or a border would draw in all of it.
     */
    static BoardRegion around(List<Square> matter, List<Square> occupied, int width, int height) {
        if (matter.isEmpty()) {
            return new BoardRegion(0, 0, width - 1, height - 1);
        }
        Square first = matter.get(0);
        BoardRegion crop = new BoardRegion(first.x(), first.y(), first.x(), first.y());
        for (Square square : matter) {
            crop = crop.with(square);
        }
        var inside = new BoardRegion(1, 1, width - 2, height - 2);
        BoardRegion before;
        do {
            before = crop;
            for (Square square : occupied) {
                if (inside.has(square) && crop.grown(NEAR).has(square)) {
                    crop = crop.with(square);
                }
            }
        } while (!crop.equals(before));
        BoardRegion wide = crop.grown(1);
        return new BoardRegion(
                Math.max(0, wide.left),
                Math.max(0, wide.bottom),
                Math.min(width - 1, wide.right),
                Math.min(height - 1, wide.top));
    }

    boolean has(Square square) {
        return square.x() >= left && square.x() <= right && square.y() >= bottom && square.y() <= top;
    }

    private BoardRegion with(Square square) {
        return new BoardRegion(
                Math.min(left, square.x()),
                Math.min(bottom, square.y()),
                Math.max(right, square.x()),
                Math.max(top, square.y()));
    }

    private BoardRegion grown(int margin) {
        return new BoardRegion(left - margin, bottom - margin, right + margin, top + margin);
    }
}
