/** Something that stands in the dungeon, and can be worn down. */
public class MyThing {
    public final String picture = "";

    /** Makes a whole one. */
    public MyThing() {}

    public String kind() {
        return "";
    }

    public int hp() {
        return 0;
    }

    public int maxHp() {
        return 0;
    }

    public int defence() {
        return 0;
    }

    public MyThing damaged(int points) {
        return this;
    }
}
