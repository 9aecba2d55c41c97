<?xml version="1.0"?>
<robot name="bench_arm">
  <material name="shell"><color rgba="0.89 0.91 0.94 1"/></material>
  <material name="graphite"><color rgba="0.28 0.33 0.41 1"/></material>
  <material name="sky"><color rgba="0.22 0.74 0.97 1"/></material>
  <material name="teal"><color rgba="0.18 0.83 0.75 1"/></material>

  <link name="base">
    <visual>
      <origin xyz="0 0 0.02"/>
      <geometry><cylinder radius="0.3" length="0.04"/></geometry>
      <material name="graphite"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.09"/>
      <geometry><cylinder radius="0.21" length="0.1"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.15"/>
      <geometry><cylinder radius="0.19" length="0.02"/></geometry>
      <material name="sky"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.08"/>
      <geometry><cylinder radius="0.3" length="0.16"/></geometry>
    </collision>
  </link>

  <joint name="waist" type="continuous">
    <parent link="base"/>
    <child link="turret"/>
    <origin xyz="0 0 0.16"/>
    <axis xyz="0 0 1"/>
  </joint>
  <link name="turret">
    <visual>
      <origin xyz="0 0 0.03"/>
      <geometry><cylinder radius="0.18" length="0.06"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0.11 0.12"/>
      <geometry><box size="0.2 0.04 0.16"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0.11 0.2" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.1" length="0.04"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 -0.11 0.12"/>
      <geometry><box size="0.2 0.04 0.16"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 -0.11 0.2" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.1" length="0.04"/></geometry>
      <material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.15"/>
      <geometry><box size="0.36 0.36 0.3"/></geometry>
    </collision>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="turret"/>
    <child link="upper_arm"/>
    <origin xyz="0 0 0.2"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.5" upper="1.5" effort="50" velocity="2"/>
  </joint>
  <link name="upper_arm">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.115" length="0.17"/></geometry>
      <material name="graphite"/>
    </visual>
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.06" length="0.284"/></geometry>
      <material name="sky"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.3"/>
      <geometry><cylinder radius="0.068" length="0.6"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.44"/>
      <geometry><cylinder radius="0.072" length="0.04"/></geometry>
      <material name="sky"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.22"/>
      <geometry><box size="0.23 0.29 0.67"/></geometry>
    </collision>
  </link>

  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/>
    <child link="forearm"/>
    <origin xyz="0 0 0.6"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.4" upper="2.4" effort="50" velocity="2"/>
  </joint>
  <link name="forearm">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.095" length="0.18"/></geometry>
      <material name="graphite"/>
    </visual>
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.059" length="0.204"/></geometry>
      <material name="sky"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.25"/>
      <geometry><cylinder radius="0.052" length="0.5"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.38"/>
      <geometry><cylinder radius="0.056" length="0.03"/></geometry>
      <material name="sky"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.2"/>
      <geometry><box size="0.19 0.21 0.6"/></geometry>
    </collision>
  </link>

  <joint name="wrist" type="revolute">
    <parent link="forearm"/>
    <child link="wrist_housing"/>
    <origin xyz="0 0 0.5"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.9" upper="1.9" effort="50" velocity="2"/>
  </joint>
  <link name="wrist_housing">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.07" length="0.14"/></geometry>
      <material name="graphite"/>
    </visual>
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.043" length="0.164"/></geometry>
      <material name="sky"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.06"/>
      <geometry><cylinder radius="0.045" length="0.12"/></geometry>
      <material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.025"/>
      <geometry><box size="0.14 0.17 0.19"/></geometry>
    </collision>
  </link>

  <joint name="twist" type="continuous">
    <parent link="wrist_housing"/>
    <child link="palm"/>
    <origin xyz="0 0 0.12"/>
    <axis xyz="0 0 1"/>
  </joint>
  <link name="palm">
    <visual>
      <origin xyz="0 0 0.015"/>
      <geometry><cylinder radius="0.056" length="0.03"/></geometry>
      <material name="sky"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.055"/>
      <geometry><box size="0.08 0.24 0.05"/></geometry>
      <material name="graphite"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.04"/>
      <geometry><box size="0.12 0.24 0.08"/></geometry>
    </collision>
  </link>

  <joint name="grip" type="prismatic">
    <parent link="palm"/>
    <child link="left_finger"/>
    <origin xyz="0 0 0.08"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.08" effort="50" velocity="2"/>
  </joint>
  <link name="left_finger">
    <visual>
      <origin xyz="0 0.02 0.075"/>
      <geometry><box size="0.06 0.024 0.15"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 0.005 0.11"/>
      <geometry><box size="0.05 0.01 0.07"/></geometry>
      <material name="teal"/>
    </visual>
    <collision>
      <origin xyz="0 0.016 0.075"/>
      <geometry><box size="0.06 0.032 0.15"/></geometry>
    </collision>
  </link>

  <joint name="grip_mirror" type="prismatic">
    <parent link="palm"/>
    <child link="right_finger"/>
    <origin xyz="0 0 0.08"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.08" upper="0" effort="50" velocity="2"/>
    <mimic joint="grip" multiplier="-1"/>
  </joint>
  <link name="right_finger">
    <visual>
      <origin xyz="0 -0.02 0.075"/>
      <geometry><box size="0.06 0.024 0.15"/></geometry>
      <material name="shell"/>
    </visual>
    <visual>
      <origin xyz="0 -0.005 0.11"/>
      <geometry><box size="0.05 0.01 0.07"/></geometry>
      <material name="teal"/>
    </visual>
    <collision>
      <origin xyz="0 -0.016 0.075"/>
      <geometry><box size="0.06 0.032 0.15"/></geometry>
    </collision>
  </link>
</robot>
