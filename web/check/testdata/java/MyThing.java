/** A model answer to the thing. */
public class MyThing {
    public final String picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>";
    private final int hp;

    public MyThing() {
        this(8);
    }

    private MyThing(int hp) {
        this.hp = hp;
    }

    public String kind() {
        return "barrel";
    }

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return 8;
    }

    public int defence() {
        return 1;
    }

    public MyThing damaged(int points) {
        return new MyThing(hp - points);
    }
}
